package dev.waybill.delivery.rule;

import dev.waybill.contracts.Problem;
import dev.waybill.servicekit.problem.Refusal;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Turns a rule's no into a problem. It goes before the kit's advice, which takes any exception for a fault. */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
class RuleReplies {

    @ExceptionHandler
    ResponseEntity<Problem> notAllowed(NotAllowed refused) {
        return Refusal.conflict(refused.code(), refused.why()).toResponse();
    }

    @ExceptionHandler
    ResponseEntity<Problem> unacceptable(Unacceptable refused) {
        return Refusal.invalid("/" + refused.field(), refused.why()).toResponse();
    }
}
