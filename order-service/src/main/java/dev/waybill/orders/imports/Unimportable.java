package dev.waybill.orders.imports;

import org.jspecify.annotations.Nullable;

/** Stops the reading of an item or of a file. It is an answer, not a fault, so it has no stack trace. */
final class Unimportable extends RuntimeException {

    private final transient ImportProblem problem;

    Unimportable(ImportProblem problem) {
        super(problem.reason(), null, false, false);
        this.problem = problem;
    }

    static Unimportable file(int row, @Nullable String column, String code, String reason) {
        return new Unimportable(new ImportProblem(row, column, null, ImportProblem.Kind.FAILED, code, reason));
    }

    ImportProblem problem() {
        return problem;
    }
}
