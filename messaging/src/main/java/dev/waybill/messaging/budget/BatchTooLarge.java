package dev.waybill.messaging.budget;

/** The rows that a batch needs do not fit in memory together. It is no failure: {@link ByteBudget#inParts} gets on. */
public final class BatchTooLarge extends RuntimeException {

    public BatchTooLarge() {
        super("The rows of this batch hold more than " + ByteBudget.BYTES + " bytes, so it must be done in parts");
    }
}
