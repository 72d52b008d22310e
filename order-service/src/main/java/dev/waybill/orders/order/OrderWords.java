package dev.waybill.orders.order;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.orders.phone.SoughtNumber;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Planning;
import dev.waybill.orders.search.Findable;
import dev.waybill.orders.search.TrackingCodes.Code;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an order is found by, which is what its page and its labels show. */
final class OrderWords {

    private static final int SHORT_ID_BEGINS = 28;

    private OrderWords() {}

    static Findable of(Order order) {
        OrderTerms terms = order.terms();
        Customer customer = terms.customer();
        Particulars said = terms.particulars();
        var findable = new Findable()
                .byAnyPartOf(terms.reference())
                .byAnyPartOf(terms.source() == null ? null : terms.source().number())
                .byAnyPartOf(customer.name())
                .byAnyPartOf(customer.email())
                .byBeginningOf(order.id().toString().substring(SHORT_ID_BEGINS));
        Address shipTo = order.planning().shipTo();
        addPhone(findable, customer.phone(), terms.phoneNumber(), shipTo.country());
        addressesOf(order.planning()).forEach(address -> addAddress(findable, address));
        findable.byWordsOf(said.shippingMethod()).byWordsOf(said.instructions()).byWordsOf(said.note());
        said.metadata().values().forEach(findable::byWordsOf);
        order.planning()
                .wanted()
                .lines()
                .forEach(line -> findable.byBeginningOf(line.sku()).byWordsOf(line.name()));
        return findable;
    }

    /** The tracking codes that its parcels' rows will not find it by, of those that came or went since it was read. */
    static Stream<Code> codesToKeep(Order order) {
        List<Code> before = codesOf(order.id(), order.stored().planning());
        List<Code> after = codesOf(order.id(), order.planning());
        return Stream.concat(
                before.stream().filter(code -> !after.contains(code)),
                after.stream().filter(code -> !code.isPlain() && !before.contains(code)));
    }

    private static List<Code> codesOf(UUID id, Planning planning) {
        return planning.settled().parcels().stream()
                .map(Parcel::progress)
                .filter(Objects::nonNull)
                .map(progress -> progress.shipment().trackingCode())
                .filter(Objects::nonNull)
                .map(code -> new Code(id, code))
                .toList();
    }

    /** Whether they may have changed since it was read. */
    static boolean areOutdated(Order order) {
        Planning before = order.stored().planning();
        return order.hasNewTerms()
                || !addressesOf(before).equals(addressesOf(order.planning()))
                || !before.wanted().lines().equals(order.planning().wanted().lines());
    }

    private static List<Address> addressesOf(Planning planning) {
        return Stream.concat(
                        Stream.of(planning.shipTo()),
                        planning.settled().parcels().stream()
                                .map(parcel -> parcel.details().shipTo())
                                .filter(Objects::nonNull))
                .toList();
    }

    private static void addAddress(Findable findable, Address address) {
        findable.byAnyPartOf(address.name())
                .byAnyPartOf(address.company())
                .byWordsOf(address.street1())
                .byWordsOf(address.street2())
                .byWordsOf(address.city())
                .byBeginningOf(address.city())
                .byWordsOf(address.region())
                .byWordsOf(address.postcode())
                .byBeginningOf(address.postcode());
        addPhone(findable, address.phone(), null, address.country());
    }

    private static void addPhone(Findable findable, @Nullable String written, @Nullable String stored, String country) {
        if (written != null) {
            SoughtNumber.digitsToFindBy(written, stored, country).forEach(findable::byAnyPartOf);
        }
    }
}
