package dev.waybill.dashboard.services;

import dev.waybill.contracts.Problem;
import java.util.List;

/** A request that was understood and not carried out, by a service or by the dashboard itself. */
public final class Refused extends RuntimeException {

    private final transient Problem problem;

    Refused(Problem problem) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    public static Refused notFound(String detail) {
        return new Refused(new Problem("Not found", 404, "not_found", detail, List.of()));
    }

    /** The page then shows what has changed, and keeps what was typed. */
    public static Refused stale(String whatChanged) {
        return new Refused(new Problem("Changed meanwhile", 412, "changed_meanwhile", whatChanged, List.of()));
    }

    public static Refused because(String detail) {
        return invalid(detail, List.of());
    }

    public static Refused invalid(String detail, List<Problem.FieldError> errors) {
        return new Refused(new Problem("Invalid", 422, "invalid", detail, errors));
    }

    public Problem problem() {
        return problem;
    }
}
