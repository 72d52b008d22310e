package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.journal.Ids;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Invented prices that grow as real ones do: with weight, bulk and distance. */
final class Tariff {

    private static final double MOST_OUNCES = 70 * 16;
    private static final double MOST_FIRST_CLASS_OUNCES = 64;
    private static final double MOST_LENGTH_AND_GIRTH = 130;
    private static final double CUBIC_FOOT = 1728;
    private static final double CUBIC_INCHES_PER_OUNCE = 166 / 16.0;
    private static final int CENTS_PER_ZONE = 15;
    private static final int FURTHEST_ZONE = 9;

    private final Shipment.Details parcel;
    private final double[] inches;

    Tariff(Shipment.Details parcel) {
        this.parcel = parcel;
        this.inches = Stream.of("length", "width", "height")
                .mapToDouble(side -> parcel.parcel().path(side).asDouble(0))
                .sorted()
                .toArray();
    }

    /** Why no service takes it. */
    Optional<String> refusal() {
        if (parcel.ounces() > MOST_OUNCES) {
            return Optional.of("The parcel weighs more than 70 pounds.");
        }
        if (inches[2] + 2 * (inches[0] + inches[1]) > MOST_LENGTH_AND_GIRTH) {
            return Optional.of("The parcel's length and girth come to more than 130 inches.");
        }
        return parcel.to().fate() == Fate.NO_RATE ? Optional.of("The address is not served.") : Optional.empty();
    }

    /** In no order, as the real carrier gives them. */
    List<Rate> rates() {
        var rates = new ArrayList<Rate>();
        if (refusal().isPresent()) {
            return rates;
        }
        if (Borders.isInternational(parcel.from(), parcel.to())) {
            if (parcel.ounces() <= MOST_FIRST_CLASS_OUNCES) {
                rates.add(priced(Rate.USPS, "FirstClassPackageInternationalService", 1400, 45, 14));
            }
            rates.add(priced(Rate.USPS, "PriorityMailInternational", 4000, 50, 8));
            rates.add(priced(Rate.USPS, "ExpressMailInternational", 6000, 70, 4));
        } else {
            rates.add(priced(Rate.USPS, "GroundAdvantage", 500, 5, 4));
            rates.add(priced(Rate.USPS, "Priority", 800, 8, 2));
            rates.add(priced(Rate.USPS, "Express", 2800, 30, 1));
        }
        if (parcel.to().isOn("Courier Court")) {
            rates.add(priced(Rate.FEDEX, "FEDEX_GROUND", 400, 4, 5));
        }
        Collections.shuffle(rates);
        return rates;
    }

    /** ZIP codes run from east to west, so their first digits tell the distance. */
    int zone() {
        var from = parcel.from().code("zip");
        var to = parcel.to().code("zip");
        return Borders.isInternational(parcel.from(), parcel.to()) || from.isEmpty() || to.isEmpty()
                ? FURTHEST_ZONE
                : Math.min(FURTHEST_ZONE, 1 + Math.abs(from.charAt(0) - to.charAt(0)));
    }

    /** Above a cubic foot, a light parcel pays for its room. */
    private double billedOunces() {
        double volume = DoubleStream.of(inches).reduce(1, (a, b) -> a * b);
        return Math.max(parcel.ounces(), volume > CUBIC_FOOT ? volume / CUBIC_INCHES_PER_OUNCE : 0);
    }

    private Rate priced(String carrier, String service, int base, int centsPerOunce, int days) {
        long cents = Math.round(base + billedOunces() * centsPerOunce + (zone() - 1) * CENTS_PER_ZONE);
        boolean untimed = service.startsWith("Express") && parcel.to().isOn("Untimed Road");
        return new Rate(Ids.random("rate_"), carrier, service, BigDecimal.valueOf(cents, 2), untimed ? null : days);
    }
}
