package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.contracts.sms.Template;
import dev.waybill.contracts.sms.Update;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.OrderObserver;
import dev.waybill.orders.phone.PhoneNumbers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Writes to the customers who asked for it when one of their parcels moves. It asks the database nothing for the others. */
@Component
class TellCustomers implements OrderObserver {

    private record News(OrderChange change, OrderShipment parcel, Update update) {

        TextMessages.Step step() {
            return new TextMessages.Step(change.order().id(), parcel.sequence(), update);
        }
    }

    private record ParcelId(UUID orderId, int sequence) {}

    private final Templates templates;
    private final TextMessages messages;
    private final SaveMessages save;
    private final SmsSettings settings;

    TellCustomers(Templates templates, TextMessages messages, SaveMessages save, SmsSettings settings) {
        this.templates = templates;
        this.messages = messages;
        this.save = save;
        this.settings = settings;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        if (!settings.configured()) {
            return;
        }
        List<OrderChange> wanted = changes.stream()
                .filter(change -> change.order().customer().smsUpdates())
                .toList();
        messages.withdraw(wanted.stream().flatMap(TellCustomers::stepsTakenBack).toList());
        List<News> news = new ArrayList<>();
        for (OrderChange change : wanted) {
            newsIn(change).ifPresent(news::add);
            stepsTakenBack(change)
                    .forEach(step -> news.removeIf(item -> item.step().equals(step)));
        }
        if (news.isEmpty()) {
            return;
        }
        Map<Update, Wording> wordings = templates.all().stream()
                .filter(Template::enabled)
                .collect(toMap(Template::event, template -> new Wording(template.text())));
        // Of a parcel's several steps that are heard of at once, only the last is still true.
        Map<ParcelId, OutgoingText> latest = new LinkedHashMap<>();
        for (News item : news) {
            Wording wording = wordings.get(item.update());
            if (wording != null) {
                latest.put(
                        new ParcelId(item.change().order().id(), item.parcel().sequence()), messageFor(item, wording));
            }
        }
        save.add(List.copyOf(latest.values()), news.get(0).change().at());
    }

    private static Optional<News> newsIn(OrderChange change) {
        return Update.of(change.event())
                .flatMap(update -> parcelOf(change)
                        .filter(parcel -> parcel.status() != ShipmentStatus.RETURNED)
                        .map(parcel -> new News(change, parcel, update)));
    }

    /** A scan that is taken back changes the order, and may leave a message waiting that is no longer true. */
    private static Stream<TextMessages.Step> stepsTakenBack(OrderChange change) {
        if (change.event() != OrderEvent.CHANGED) {
            return Stream.empty();
        }
        return parcelOf(change).stream()
                .flatMap(parcel -> Stream.of(Update.values())
                        .filter(update -> update.isAheadOf(parcel.status()))
                        .map(update -> new TextMessages.Step(change.order().id(), parcel.sequence(), update)));
    }

    /** Empty for news of a whole order of several parcels, each of which has had news of its own. */
    private static Optional<OrderShipment> parcelOf(OrderChange change) {
        if (change.parcel() != null) {
            return change.order().parcel(change.parcel());
        }
        List<OrderShipment> outgoing = change.order().shipments().stream()
                .filter(parcel -> parcel.kind() != ShipmentKind.RETURN)
                .toList();
        return outgoing.size() == 1 ? Optional.of(outgoing.get(0)) : Optional.empty();
    }

    private OutgoingText messageFor(News news, Wording wording) {
        OrderSnapshot order = news.change().order();
        Instant now = news.change().at();
        int sequence = news.parcel().sequence();
        Optional<String> number = PhoneNumbers.of(order);
        String typed = requireNonNullElse(order.customer().phone(), "");
        var message = OutgoingText.update(
                order.id(),
                news.update(),
                news.change().parcel() == null && sequence == 1 ? null : sequence,
                number.orElse(typed),
                wording.fill(order, news.parcel()),
                now);
        if (number.isPresent()) {
            return message.postponed(MessageStatus.QUEUED, settings.quietHours().nextOpening(number.get(), now));
        }
        return message.ended(
                MessageStatus.SKIPPED,
                PhoneNumbers.whyUnusable(
                        order.customer().phone(), order.shipTo().country()));
    }
}
