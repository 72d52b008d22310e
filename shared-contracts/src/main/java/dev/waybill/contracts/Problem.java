package dev.waybill.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;

/**
 * An RFC 9457 problem.
 *
 * @param code stable, for programs; {@code detail} is for people and may change
 */
public record Problem(
        String title,
        int status,
        String code,
        String detail,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<FieldError> errors) {

    /** What is wrong with the field at a JSON pointer, such as {@code /lines/0/quantity}. */
    public record FieldError(String pointer, String detail) {}
}
