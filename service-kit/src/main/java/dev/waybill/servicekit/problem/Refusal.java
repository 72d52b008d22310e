package dev.waybill.servicekit.problem;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.Problem.FieldError;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** A request that is not carried out, and why. It is an answer, not a fault, so it has no stack trace. */
public final class Refusal extends RuntimeException {

    public static final String LOCKED = "locked";

    private static final int MAX_FIELDS_NAMED = 100;

    private final transient Problem problem;

    private Refusal(HttpStatus status, String code, String detail, List<FieldError> errors) {
        super(detail, null, false, false);
        this.problem = new Problem(status.getReasonPhrase(), status.value(), code, detail, errors);
    }

    public static Refusal of(HttpStatus status, String code, String detail) {
        return new Refusal(status, code, detail, List.of());
    }

    /** Names at least one field. */
    public static Refusal of(HttpStatus status, String code, List<FieldError> errors) {
        FieldError first = errors.get(0);
        String more = errors.size() > 1 ? " (and %d more)".formatted(errors.size() - 1) : "";
        String detail = (first.pointer().isEmpty() ? "The body " : first.pointer() + ": ") + first.detail() + more;
        return new Refusal(
                status, code, detail, errors.stream().limit(MAX_FIELDS_NAMED).toList());
    }

    public static Refusal badRequest(String detail) {
        return of(HttpStatus.BAD_REQUEST, "unreadable", detail);
    }

    public static Refusal noBody() {
        return badRequest("The request needs a complete JSON body.");
    }

    /** A 404 for something like {@code "order " + id}. */
    public static Refusal notFound(String what) {
        return of(HttpStatus.NOT_FOUND, "not_found", "There is no " + what + ".");
    }

    public static Refusal conflict(String code, String detail) {
        return of(HttpStatus.CONFLICT, code, detail);
    }

    public static Refusal tooLarge(String detail) {
        return of(HttpStatus.CONTENT_TOO_LARGE, "too_large", detail);
    }

    public static Refusal invalid(String pointer, String detail) {
        return invalid("invalid", pointer, detail);
    }

    public static Refusal invalid(String code, String pointer, String detail) {
        return of(HttpStatus.UNPROCESSABLE_CONTENT, code, List.of(new FieldError(pointer, detail)));
    }

    public static Refusal invalid(List<FieldError> errors) {
        return of(HttpStatus.UNPROCESSABLE_CONTENT, "invalid", errors);
    }

    /** A 503, which is sent with {@code Retry-After}. */
    public static Refusal unavailable(String code, String detail) {
        return of(HttpStatus.SERVICE_UNAVAILABLE, code, detail);
    }

    /** A 429, since Tomcat closes the connection after a 503, and connecting again costs more than the refusal. */
    public static Refusal overloaded() {
        return of(
                HttpStatus.TOO_MANY_REQUESTS,
                "overloaded",
                "Too much work is waiting. Nothing was done; repeat the request shortly.");
    }

    public static Refusal locked() {
        return locked("Something that the request would change");
    }

    /** A 429 for something like {@code "The stock of " + sku}. */
    public static Refusal locked(String what) {
        return of(
                HttpStatus.TOO_MANY_REQUESTS,
                LOCKED,
                what + " is locked by another transaction. Nothing was done; repeat the request shortly.");
    }

    public static Refusal databaseUnavailable() {
        return unavailable(
                "database_unavailable", "The database cannot be reached. Nothing was done; repeat the request.");
    }

    public static Refusal outcomeUnknown() {
        return unavailable(
                "outcome_unknown",
                "The database went away, so the change may or may not be stored. Repeat the request.");
    }

    public static Refusal internalError() {
        return of(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "internal_error",
                "The request failed. The service's log has the cause.");
    }

    public Problem problem() {
        return problem;
    }

    /** Whether the same request may succeed in a moment. */
    public boolean isTemporary() {
        return problem.status() == 429 || problem.status() == 503;
    }

    public ResponseEntity<Problem> toResponse() {
        var response = ResponseEntity.status(problem.status()).contentType(MediaType.APPLICATION_PROBLEM_JSON);
        if (problem.status() == 401) {
            response.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        } else if (isTemporary()) {
            response.header(HttpHeaders.RETRY_AFTER, "1");
        }
        return response.body(problem);
    }
}
