package dev.waybill.drill.check;

import java.util.ArrayList;
import java.util.List;

/** The violations found so far. */
final class Verdict {
    private final List<Violation> violations = new ArrayList<>();

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would put Error Prone on the class path.
    void require(boolean kept, Violation.Kind kind, String detail, Object... values) {
        if (!kept) {
            violations.add(new Violation(kind, detail.formatted(values)));
        }
    }

    List<Violation> violations() {
        return List.copyOf(violations);
    }
}
