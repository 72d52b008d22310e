package dev.waybill.drill.check;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the APIs and the carrier's ledger show once everything is healed. */
public record Findings(
        List<Order> orders,
        List<Shipment> shipments,
        List<Label> labels,
        List<Stock> stock,
        List<Sale> sales,
        long saleQuantity,
        List<String> setAside) {

    private static final Set<String> AT_THE_SHOP =
            Set.of("pending", "packing", "booking", "labelled", "voiding", "voided");
    private static final Set<String> TOLD_EVENTS = Set.of(
            "edited",
            "edit_failed",
            "split",
            "split_failed",
            "held",
            "hold_failed",
            "stock_arrived",
            "return_received");

    /** The timeline is read only where the customer asked for a change, or waited for stock. */
    public record Order(
            String id,
            String customer,
            String status,
            String street,
            Units units,
            Units backordered,
            List<Parcel> parcels,
            List<String> timeline) {

        Stream<Parcel> outbound() {
            return parcels.stream().filter(parcel -> !parcel.isReturn());
        }

        Units unitsIn(Predicate<Parcel> which) {
            return Units.sum(parcels.stream().filter(which).map(Parcel::units));
        }

        /** Whether nothing more is due before stock arrives. */
        public boolean isAtRest() {
            return !status.equals("on_hold")
                    && outbound()
                            .allMatch(parcel -> parcel.status().equals("delivered")
                                    || parcel.isCancelled()
                                    || (parcel.isWaiting() && !backordered.isEmpty()));
        }
    }

    /** As the order service has it. The street is the order's, unless the parcel has one of its own. */
    public record Parcel(
            long sequence,
            String kind,
            String status,
            String instruction,
            String street,
            String trackingCode,
            Units units,
            Units restocked) {

        boolean isReturn() {
            return kind.equals("return");
        }

        boolean hasLeft() {
            return !isReturn() && !AT_THE_SHOP.contains(status);
        }

        boolean isCancelled() {
            return status.equals("voided");
        }

        boolean isLive() {
            return !isReturn() && !isCancelled();
        }

        boolean isWaiting() {
            return status.equals("pending") && Set.of("draft", "wait").contains(instruction);
        }
    }

    /** As the delivery service has it. */
    public record Shipment(
            String orderId,
            long sequence,
            String status,
            String street,
            String trackingCode,
            Units units,
            String attention) {}

    public record Label(String orderId, long sequence, String trackingCode, boolean refunded) {}

    /** {@code atTheBench} counts the units that are printed or packed. */
    public record Stock(
            String sku,
            long initial,
            long onHand,
            long reserved,
            long backordered,
            long sumOfMovements,
            long atTheBench) {}

    /** An order as its store has it, with each note or tracking code that Waybill has {@code told} it. */
    public record Sale(String name, boolean closedByHand, List<String> told, long completions) {
        public boolean isSettled() {
            return closedByHand || (!told.isEmpty() && completions > 0);
        }
    }

    public String summary() {
        return "Orders: %s. Changes: %s. Labels: %d bought, %d refunded. From the sale: %d orders. In the stores: %d."
                .formatted(
                        tally(orders.stream().map(Order::status)),
                        tally(orders.stream()
                                .flatMap(order -> order.timeline().stream())
                                .filter(TOLD_EVENTS::contains)),
                        labels.size(),
                        labels.stream().filter(Label::refunded).count(),
                        orders.stream()
                                .filter(order -> order.units().count(Catalogue.SALE_SKU) > 0)
                                .count(),
                        sales.size());
    }

    private static TreeMap<String, Long> tally(Stream<String> words) {
        return words.collect(groupingBy(word -> word, TreeMap::new, counting()));
    }
}
