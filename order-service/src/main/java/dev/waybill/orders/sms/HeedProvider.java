package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.sms.OptOut;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.orders.sms.optout.OptOuts;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Acts on what the provider's word on one message means for all the others, by whichever way it came. */
@Component
class HeedProvider {

    /** Long, because the only way to learn that such a fault is over is to send again, which may be billed. */
    private static final Duration AFTER_A_DROP = Duration.ofMinutes(15);

    private static final Logger log = LoggerFactory.getLogger(HeedProvider.class);

    private final Queues queues;
    private final OptOuts optOuts;

    HeedProvider(Queues queues, OptOuts optOuts) {
        this.queues = queues;
        this.optOuts = optOuts;
    }

    void heed(Finding finding, OutgoingText message) {
        if (finding instanceof Finding.Closed closed) {
            hold(closed.time(), closed.reason());
        } else if (finding instanceof Finding.Refused refused
                && refused.errorCode().equals(ProviderErrors.OPTED_OUT)) {
            optOuts.add(message.sms().to(), OptOut.Source.CUSTOMER);
        } else if (finding instanceof Finding.Taken taken) {
            heed(taken.receipt(), message);
        }
    }

    /** A receipt that is no news is ignored, or its repeat would undo a START, or hold a queue that was resumed. */
    void heed(Receipt receipt, OutgoingText before) {
        if (before.acknowledged(receipt).equals(before)) {
            return;
        }
        if (receipt.wasDropped()) {
            hold(AFTER_A_DROP, requireNonNull(receipt.error()));
        } else if (receipt.optedOut()) {
            optOuts.add(before.sms().to(), OptOut.Source.CUSTOMER);
        }
    }

    private void hold(Duration time, String reason) {
        if (queues.hold(SendMessages.QUEUE, time, reason)) {
            log.warn("Text messages wait for {} s. {}", time.toSeconds(), reason);
        }
    }
}
