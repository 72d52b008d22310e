package dev.waybill.servicekit.problem;

import dev.waybill.contracts.Problem.FieldError;
import jakarta.validation.ConstraintViolation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.springframework.beans.TypeMismatchException;
import org.springframework.validation.BindingResult;
import org.springframework.validation.ObjectError;

/** Collects what is wrong with a request, so that one reply names all of it. */
public final class FieldErrors {

    private static final Comparator<FieldError> BY_POINTER = Comparator.comparing(FieldError::pointer);

    private final List<FieldError> errors = new ArrayList<>();

    static FieldErrors of(BindingResult result) {
        var errors = new FieldErrors();
        for (var error : result.getAllErrors()) {
            String path = error instanceof org.springframework.validation.FieldError field ? field.getField() : "";
            errors.add(pointerTo(path), detailOf(error));
        }
        return errors;
    }

    public void add(String pointer, String detail) {
        errors.add(new FieldError(pointer, detail));
    }

    public void addAll(Set<? extends ConstraintViolation<?>> violations) {
        violations.forEach(
                violation -> add(pointerTo(violation.getPropertyPath().toString()), violation.getMessage()));
    }

    public void refuseIfAny() {
        if (!errors.isEmpty()) {
            throw refusal();
        }
    }

    Refusal refusal() {
        return Refusal.invalid(errors.stream().sorted(BY_POINTER).toList());
    }

    private static String detailOf(ObjectError error) {
        Class<?> wanted = error.contains(TypeMismatchException.class)
                ? error.unwrap(TypeMismatchException.class).getRequiredType()
                : null;
        return wanted == null ? String.valueOf(error.getDefaultMessage()) : "must be " + Expected.valueOf(wanted);
    }

    /** Turns {@code lines[0].sku} into {@code /lines/0/sku}. */
    private static String pointerTo(String path) {
        String steps = path.replace(".<list element>", "")
                .replace("]", "")
                .replace('[', '/')
                .replace('.', '/');
        return steps.isEmpty() ? "" : "/" + steps;
    }
}
