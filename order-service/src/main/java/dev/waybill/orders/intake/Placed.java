package dev.waybill.orders.intake;

import dev.waybill.contracts.OrderSnapshot;

/** An order, which was not {@code created} if its reference had been placed before with the same content. */
public record Placed(OrderSnapshot order, boolean created) {

    int httpStatus() {
        return created ? 201 : 200;
    }

    String location() {
        return IntakeController.PATH + "/" + order.id();
    }
}
