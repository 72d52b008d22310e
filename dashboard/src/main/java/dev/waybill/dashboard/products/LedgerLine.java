package dev.waybill.dashboard.products;

import dev.waybill.contracts.stock.Movement;
import dev.waybill.dashboard.page.Show;

/** A movement in the shop's words. */
record LedgerLine(Movement movement) {

    public String what() {
        return switch (movement.kind()) {
            case OPENING -> "Opening stock";
            case COUNT -> "Counted";
            case IMPORT -> "Imported";
            case ADJUSTMENT -> "Adjusted";
            case SHIPPED -> "Shipped";
            case RETURNED -> "Came back";
            case CORRECTION -> "Put right";
            case UNTRACKED -> "No longer tracked";
        };
    }

    public String change() {
        long delta = movement.delta();
        return (delta > 0 ? "+" : delta < 0 ? "−" : "") + Show.number(Math.abs(delta));
    }
}
