package dev.waybill.sandbox.control;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the providers would bill for, oldest first.
 *
 * @param calls the latest calls since the start, noted on arrival and whatever became of them
 */
public record Ledger(List<Purchase> purchases, List<ScanForm> scanForms, List<Message> messages, List<Call> calls) {

    /**
     * A label that was sold.
     *
     * @param shipmentId the carrier's id
     * @param orderId the shipment's {@code reference}, up to a sequence
     * @param sequence the number after its first space, or else 1
     * @param price in US dollars
     * @param customs whether it came with {@code customs_info}
     * @param collect its {@code cod_amount}
     * @param refunded whether a refund was asked for, and has not been rejected
     * @param refundStatus {@code submitted}, {@code refunded} or {@code rejected}, once one was asked for
     */
    public record Purchase(
            String shipmentId,
            @Nullable String orderId,
            int sequence,
            String trackingCode,
            String carrier,
            String service,
            String price,
            double weightOunces,
            boolean customs,
            boolean isReturn,
            @Nullable String collect,
            boolean refunded,
            @Nullable String refundStatus,
            Instant at) {}

    public record ScanForm(String id, List<String> trackingCodes, Instant at) {}

    /** A text message that was accepted for sending. */
    public record Message(String sid, String to, String body, Instant at) {}

    public record Call(Operation operation, Instant at) {}

    public List<Purchase> purchasesFor(Object orderId) {
        return purchases.stream()
                .filter(purchase -> orderId.toString().equals(purchase.orderId()))
                .toList();
    }

    public List<Message> messagesTo(String number) {
        return messages.stream().filter(message -> message.to().equals(number)).toList();
    }

    public List<Call> callsOf(Operation operation) {
        return calls.stream().filter(call -> call.operation() == operation).toList();
    }
}
