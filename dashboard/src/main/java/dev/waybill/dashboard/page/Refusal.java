package dev.waybill.dashboard.page;

import dev.waybill.contracts.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** Puts a service's refusal, which is written for a program's author, into words for the person at the form. */
record Refusal(Problem problem) {

    /** @param pointer by which the page finds the field, and puts the fault beside it */
    record Fault(String pointer, String field, String detail) {}

    public String headline() {
        String detail = problem.detail();
        if (detail.startsWith("/") && !faults().isEmpty()) {
            return "Nothing was changed. Correct the form, and send it again.";
        }
        return detail.contains("since you read it")
                ? "Nothing was done, because this was changed meanwhile. Check how it stands now."
                : detail;
    }

    public List<Fault> faults() {
        return Objects.requireNonNullElse(problem.errors(), List.<Problem.FieldError>of()).stream()
                .map(error -> new Fault(
                        error.pointer(),
                        fieldAt(error.pointer()),
                        error.detail().replaceFirst("^must not be (null|blank)$", "must be filled in")))
                .toList();
    }

    /** Turns {@code /lines/0/unitPrice} into "Lines, no. 1, unit price". */
    private static String fieldAt(String pointer) {
        return StringUtils.capitalize(Stream.of(pointer.split("/", -1))
                .filter(step -> !step.isEmpty())
                .map(step -> step.matches("\\d{1,9}")
                        ? "no. " + (Integer.parseInt(step) + 1)
                        : step.replaceAll("(?<=[a-z])(?=[A-Z0-9])", " ").toLowerCase(Locale.ENGLISH))
                .collect(Collectors.joining(", ")));
    }
}
