package dev.waybill.orders.imports;

/** Undoes a batch that no longer goes as it was rehearsed. The batch is then taken again, as things stand. */
final class Overtaken extends RuntimeException {

    Overtaken() {
        super("An order was refused after its products had been created", null, false, false);
    }
}
