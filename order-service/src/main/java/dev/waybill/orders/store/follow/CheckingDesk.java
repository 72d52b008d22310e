package dev.waybill.orders.store.follow;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.orders.intake.OrderCheck;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.intake.Shelf;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.PostalRules;
import dev.waybill.orders.plan.NotAllowed;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.servicekit.problem.FieldErrors;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.validation.Validator;
import java.util.List;
import java.util.function.Supplier;

/** Holds a store's changes to the same checks as a request. */
record CheckingDesk(Order order, Shelf shelf, Validator validator) implements Following.Desk {

    @Override
    public Address checked(Address address) {
        return allowed(() -> {
            validate(address);
            var errors = new FieldErrors();
            Address checked = PostalRules.check(address, "", errors);
            errors.refuseIfAny();
            return checked;
        });
    }

    @Override
    public Customer checked(Customer customer) {
        return allowed(() -> validate(customer));
    }

    @Override
    public List<ReservedLine> described(List<OrderRequest.Line> lines) {
        if (lines.size() > OrderRequest.MAX_LINES) {
            throw new NotAllowed("invalid", "It would have more than " + OrderRequest.MAX_LINES + " lines.");
        }
        return allowed(() -> {
            lines.forEach(this::validate);
            return shelf.describe(
                    OrderCheck.priced(lines, order.terms().currency()),
                    order.planning().wanted().lines());
        });
    }

    @Override
    public long spare(String sku) {
        return shelf.spare(sku);
    }

    private <T> T validate(T value) {
        var errors = new FieldErrors();
        errors.addAll(validator.validate(value));
        errors.refuseIfAny();
        return value;
    }

    private static <T> T allowed(Supplier<T> check) {
        try {
            return check.get();
        } catch (Refusal refusal) {
            throw new NotAllowed(refusal.problem().code(), Faults.in(refusal));
        }
    }
}
