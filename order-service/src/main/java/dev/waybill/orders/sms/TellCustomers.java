package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.OrderObserver;
import dev.waybill.orders.phone.PhoneNumbers;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Writes to the customers who asked for it when their parcel moves. It asks the database nothing for the others. */
@Component
class TellCustomers implements OrderObserver {

    private final Templates templates;
    private final SaveMessages save;
    private final SmsSettings settings;

    TellCustomers(Templates templates, SaveMessages save, SmsSettings settings) {
        this.templates = templates;
        this.save = save;
        this.settings = settings;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        if (!settings.configured()) {
            return;
        }
        List<OrderChange> news =
                changes.stream().filter(TellCustomers::concernsTheCustomer).toList();
        if (news.isEmpty()) {
            return;
        }
        Map<Update, Wording> wordings = templates.all().stream()
                .filter(Templates.Template::enabled)
                .collect(toMap(Templates.Template::event, template -> new Wording(template.text())));
        // Of several steps that are heard of at once, only the last is still true.
        Map<UUID, TextMessage> latest = new LinkedHashMap<>();
        for (OrderChange change : news) {
            Update update = Update.of(change.event()).orElseThrow();
            Wording wording = wordings.get(update);
            if (wording != null) {
                latest.put(change.order().id(), messageFor(change.order(), update, wording, change.at()));
            }
        }
        save.add(List.copyOf(latest.values()), news.get(0).at());
    }

    private static boolean concernsTheCustomer(OrderChange change) {
        return change.order().customer().smsUpdates()
                && Update.of(change.event()).isPresent()
                && change.order().status() != OrderStatus.RETURNED;
    }

    private TextMessage messageFor(OrderSnapshot order, Update update, Wording wording, Instant now) {
        Optional<String> number = PhoneNumbers.of(order);
        String typed = requireNonNullElse(order.customer().phone(), "");
        var message = TextMessage.update(order.id(), update, number.orElse(typed), wording.fill(order), now);
        if (number.isPresent()) {
            return message.postponed(MessageStatus.QUEUED, settings.quietHours().nextOpening(number.get(), now));
        }
        return message.ended(
                MessageStatus.SKIPPED,
                typed.isEmpty()
                        ? "The order has no phone number."
                        : "The phone number is neither an international one nor a valid one in "
                                + order.shipTo().country() + ".");
    }
}
