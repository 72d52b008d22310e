package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Particulars;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreText;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All of an order that is not its lines. */
record Details(Customer customer, Address shipTo, Particulars particulars) {

    private static final int LONGEST = 1000;

    static Details of(Order order) {
        return new Details(
                order.terms().customer(),
                order.planning().shipTo(),
                order.terms().particulars());
    }

    /** An address is never cut to fit, since that could send a parcel astray. It is refused later. */
    static Details of(StoreOrder order, BigDecimal extra) {
        Customer buyer = order.customer();
        Address to = requireNonNullElse(order.shipTo(), new Address("", "", null, "", null, null, ""));
        return new Details(
                new Customer(
                        StoreText.line(buyer.name(), 200),
                        StoreText.lineOrNull(buyer.email(), LONGEST),
                        StoreText.lineOrNull(buyer.phone(), 40),
                        buyer.smsUpdates()),
                new Address(
                        StoreText.line(to.name(), LONGEST),
                        StoreText.line(to.street1(), LONGEST),
                        StoreText.lineOrNull(to.street2(), LONGEST),
                        StoreText.line(requireNonNullElse(to.city(), ""), LONGEST),
                        StoreText.lineOrNull(to.region(), LONGEST),
                        StoreText.lineOrNull(to.postcode(), LONGEST),
                        StoreText.line(to.country(), LONGEST).toUpperCase(Locale.ROOT),
                        StoreText.lineOrNull(to.company(), 200),
                        StoreText.lineOrNull(to.phone(), 40)),
                new Particulars(
                                StoreText.lineOrNull(order.shippingMethod(), Particulars.MAX_METHOD_LENGTH),
                                order.note() == null ? null : StoreText.fit(order.note(), Particulars.MAX_NOTE_LENGTH),
                                StoreText.lineOrNull(order.instructions(), Particulars.MAX_INSTRUCTIONS_LENGTH),
                                order.collect() != null,
                                Map.of())
                        .withExtra(extra));
    }

    Map<String, String> digests() {
        return Stream.of(Field.values()).collect(toMap(Field::wireName, field -> field.digestIn(this)));
    }

    /** Another street in another town is a new address, to which no correction of the old one applies. */
    Set<Field> changedSince(Map<String, String> digests) {
        Set<Field> changed = Stream.of(Field.values())
                .filter(field -> !field.digestIn(this).equals(digests.get(field.wireName())))
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Field.class)));
        if (changed.contains(Field.STREET1) && (changed.contains(Field.CITY) || changed.contains(Field.POSTCODE))) {
            changed.addAll(Field.PLACE);
        }
        return changed;
    }

    /** These details, with those fields from the other. */
    Details taking(Set<Field> fields, Details other) {
        Function<Field, Details> from = field -> fields.contains(field) ? other : this;
        Particulars payment = from.apply(Field.COLLECT).particulars;
        return new Details(
                new Customer(
                        from.apply(Field.CUSTOMER).customer.name(),
                        from.apply(Field.EMAIL).customer.email(),
                        from.apply(Field.CUSTOMER_PHONE).customer.phone(),
                        from.apply(Field.CUSTOMER_PHONE).customer.smsUpdates()),
                new Address(
                        from.apply(Field.NAME).shipTo.name(),
                        from.apply(Field.STREET1).shipTo.street1(),
                        from.apply(Field.STREET2).shipTo.street2(),
                        from.apply(Field.CITY).shipTo.city(),
                        from.apply(Field.REGION).shipTo.region(),
                        from.apply(Field.POSTCODE).shipTo.postcode(),
                        from.apply(Field.COUNTRY).shipTo.country(),
                        from.apply(Field.COMPANY).shipTo.company(),
                        from.apply(Field.PHONE).shipTo.phone()),
                new Particulars(
                        from.apply(Field.METHOD).particulars.shippingMethod(),
                        from.apply(Field.NOTE).particulars.note(),
                        from.apply(Field.INSTRUCTIONS).particulars.instructions(),
                        payment.collect(),
                        particulars.metadata(),
                        payment.collectExtra()));
    }
}
