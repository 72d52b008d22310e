package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.imports.ImportProblem;
import org.jspecify.annotations.Nullable;

/** Stops the reading of an item or of a file. It is an answer, not a fault, so it has no stack trace. */
public class Unimportable extends RuntimeException {

    private final transient ImportProblem problem;

    public Unimportable(ImportProblem problem) {
        super(problem.reason(), null, false, false);
        this.problem = problem;
    }

    public static Unimportable file(int row, @Nullable String column, String code, String reason) {
        return new Unimportable(ImportProblem.of(row, column, null, ImportProblem.Kind.FAILED, code, reason));
    }

    public ImportProblem problem() {
        return problem;
    }
}
