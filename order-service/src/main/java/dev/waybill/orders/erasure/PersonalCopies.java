package dev.waybill.orders.erasure;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.PersonalData;
import dev.waybill.servicekit.retention.Leftovers;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Everything in this service that can hold a customer's details beside the order itself. */
@Component
class PersonalCopies {
    private final List<PersonalData> features;
    private final Leftovers leftovers;

    PersonalCopies(List<PersonalData> features, Leftovers leftovers) {
        this.features = features;
        this.leftovers = leftovers;
    }

    /** Only a sale that is still open needs any. */
    List<UUID> neededBySales(Collection<UUID> orderIds) {
        return features.stream()
                .flatMap(feature -> feature.stillNeeded(orderIds).stream())
                .toList();
    }

    void eraseWhatMayBeAnybodys() {
        features.forEach(PersonalData::eraseWhatMayBeAnybodys);
    }

    void eraseWhatHasNoOrder(Instant before) {
        features.forEach(feature -> feature.eraseWhatHasNoOrder(before));
    }

    void erase(List<OrderSnapshot> erased, List<String> contacts) {
        features.forEach(feature -> feature.erase(erased));
        leftovers.erase(erased.stream().map(OrderSnapshot::id).toList(), contacts);
    }
}
