package dev.waybill.servicekit.problem;

import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says in the API's words, and never in Java's, why a JSON body could not be bound. */
public final class JsonRefusals {

    private JsonRefusals() {}

    public static Refusal explain(JacksonException failure) {
        String pointer = pointerTo(failure);
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        if (cause instanceof UnacceptableValue unacceptable) {
            return Refusal.invalid(pointer, unacceptable.getOriginalMessage());
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            return Refusal.invalid(
                    pointer, "is not a known field; the fields here are " + sorted(unknown.getKnownPropertyIds()));
        }
        if (failure.getOriginalMessage().startsWith("Trailing token")) {
            return Refusal.badRequest("The body goes on after the end of its JSON" + positionOf(failure) + ".");
        }
        if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return Refusal.invalid(pointer, "must be " + Expected.valueOf(mismatch.getTargetType()));
        }
        if (cause instanceof InputCoercionException) {
            return Refusal.invalid(pointer, "is too large a number");
        }
        if (cause instanceof StreamConstraintsException) {
            return Refusal.badRequest(
                    "The JSON is nested more than 64 levels deep, or holds an overlong name or number.");
        }
        return Refusal.badRequest(
                "The body is not valid JSON" + positionOf(failure) + ": " + failure.getOriginalMessage());
    }

    private static String pointerTo(JacksonException failure) {
        JsonPointer pointer = JsonPointer.empty();
        for (var step : failure.getPath()) {
            if (step.getPropertyName() != null) {
                pointer = pointer.appendProperty(step.getPropertyName());
            } else if (step.getIndex() >= 0) {
                pointer = pointer.appendIndex(step.getIndex());
            }
        }
        return pointer.toString();
    }

    private static String positionOf(JacksonException failure) {
        var at = failure.getLocation();
        return at == null || at.getLineNr() < 1
                ? ""
                : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
    }

    private static String sorted(@Nullable Collection<Object> names) {
        return names == null
                ? "none"
                : names.stream().map(String::valueOf).sorted().collect(Collectors.joining(", "));
    }
}
