package dev.waybill.servicekit.problem;

import dev.waybill.contracts.Problem;
import dev.waybill.messaging.Outages;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.CannotAcquireLockException;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tools.jackson.core.JacksonException;

/** Turns whatever a route throws into a problem. */
@RestControllerAdvice
class ProblemReplies {

    private static final Logger log = LoggerFactory.getLogger(ProblemReplies.class);

    @ExceptionHandler
    ResponseEntity<Problem> refused(Refusal refusal) {
        return refusal.toResponse();
    }

    @ExceptionHandler
    ResponseEntity<Problem> invalidBody(MethodArgumentNotValidException invalid) {
        return FieldErrors.of(invalid.getBindingResult()).refusal().toResponse();
    }

    @ExceptionHandler
    ResponseEntity<Problem> unreadableBody(HttpMessageNotReadableException unreadable) {
        return unreadable.getCause() instanceof JacksonException failure
                ? JsonRefusals.explain(failure).toResponse()
                : Refusal.noBody().toResponse();
    }

    @ExceptionHandler
    ResponseEntity<Problem> invalidParameter(MethodArgumentTypeMismatchException mismatch, HttpServletRequest request) {
        if (mismatch.getParameter().hasParameterAnnotation(PathVariable.class)) {
            return noSuchPath(request);
        }
        Class<?> type = Objects.requireNonNullElse(mismatch.getRequiredType(), Object.class);
        return Refusal.invalid("/" + mismatch.getName(), "must be " + Expected.valueOf(type))
                .toResponse();
    }

    @ExceptionHandler(NoResourceFoundException.class)
    ResponseEntity<Problem> noSuchPath(HttpServletRequest request) {
        return Refusal.notFound("resource at " + request.getRequestURI()).toResponse();
    }

    @ExceptionHandler
    ResponseEntity<Problem> wrongContentType(HttpMediaTypeNotSupportedException wrong) {
        String wanted = wrong.getSupportedMediaTypes().stream()
                .findFirst()
                .orElse(MediaType.APPLICATION_JSON)
                .toString();
        return Refusal.of(
                        HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                        "unsupported_media_type",
                        "Send the header Content-Type: " + wanted + ".")
                .toResponse();
    }

    @ExceptionHandler(InvalidParameterException.class)
    ResponseEntity<Problem> unreadableQuery() {
        return Refusal.badRequest("The query must be percent-encoded UTF-8. Write % as %25.")
                .toResponse();
    }

    @ExceptionHandler(CannotAcquireLockException.class)
    ResponseEntity<Problem> locked() {
        return Refusal.locked().toResponse();
    }

    /** The client has gone, so there is nobody to answer. */
    @ExceptionHandler(AsyncRequestNotUsableException.class)
    void clientLeft() {}

    @ExceptionHandler
    ResponseEntity<Problem> failed(Exception failure, HttpServletRequest request) {
        if (failure instanceof ErrorResponse known) {
            HttpStatus status = HttpStatus.valueOf(known.getStatusCode().value());
            String detail = Objects.requireNonNullElse(known.getBody().getDetail(), status.getReasonPhrase());
            Problem problem = Refusal.of(status, status.name().toLowerCase(Locale.ROOT), detail)
                    .problem();
            return ResponseEntity.status(status)
                    .headers(known.getHeaders())
                    .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                    .body(problem);
        }
        if (Outages.isDatabaseOutage(failure)) {
            return (changedNothing(failure, request) ? Refusal.databaseUnavailable() : Refusal.outcomeUnknown())
                    .toResponse();
        }
        log.error("{} {} failed and is answered with 500", request.getMethod(), routeOf(request), failure);
        return Refusal.internalError().toResponse();
    }

    /** With its id filled in, but no other variable: those may be a phone number or a buyer. */
    private static String routeOf(HttpServletRequest request) {
        String route = String.valueOf(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE));
        return request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> variables
                ? route.replace("{id}", String.valueOf(variables.get("id")))
                : route;
    }

    private static boolean changedNothing(Exception failure, HttpServletRequest request) {
        return request.getMethod().equals("GET")
                || failure instanceof CannotCreateTransactionException
                || failure instanceof CannotGetJdbcConnectionException;
    }
}
