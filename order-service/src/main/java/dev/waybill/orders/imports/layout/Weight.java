package dev.waybill.orders.imports.layout;

import dev.waybill.orders.product.ProductEdit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A unit of weight, and the column that is in it. */
public enum Weight {
    GRAMS(Field.WEIGHT_GRAMS, "1", "g|gr|grams?"),
    KILOGRAMS(Field.WEIGHT_KG, "1000", "kgs?"),
    POUNDS(Field.WEIGHT_LB, "453.59237", "lbs?"),
    OUNCES(Field.WEIGHT_OZ, "28.349523125", "oz");

    private static final BigDecimal HEAVIEST = BigDecimal.valueOf(ProductEdit.MAX_WEIGHT_GRAMS);
    private static final String WANTED = "a weight of at most 10,000 kg";

    private final Field field;
    private final BigDecimal grams;
    private final Pattern withItsName;

    Weight(Field field, String grams, String names) {
        this.field = field;
        this.grams = new BigDecimal(grams);
        this.withItsName = Pattern.compile("(?i)(.*[0-9]) ?(" + names + ")\\.?");
    }

    public Field field() {
        return field;
    }

    static boolean isIn(Header header) {
        return Stream.of(values()).map(Weight::field).anyMatch(header::has);
    }

    /** In grams, from the first column that gives one. */
    public static Optional<Integer> of(Item product) {
        boolean ofAStore = product.header().layout().ofAStore();
        return Stream.of(values())
                .flatMap(unit -> product.agreed(unit.field, text -> unit.inGrams(text, ofAStore)).stream())
                .findFirst();
    }

    /**
     * A unit in the cell counts before the column's.
     *
     * @param ofAStore whose grams have decimals, where a person's have thousands marks
     */
    int inGrams(String cell, boolean ofAStore) {
        for (Weight unit : values()) {
            Matcher named = unit.withItsName.matcher(cell);
            if (named.matches()) {
                return unit.convert(named.group(1), ofAStore);
            }
        }
        return convert(cell, ofAStore);
    }

    private int convert(String number, boolean ofAStore) {
        if (this == GRAMS && !ofAStore) {
            return (int) Values.wholeNumber(number, 0, ProductEdit.MAX_WEIGHT_GRAMS);
        }
        BigDecimal exact = Values.measure(number, WANTED).multiply(grams);
        if (exact.compareTo(HEAVIEST) > 0) {
            throw Values.isNot(number, WANTED);
        }
        // Nothing that has a weight gets 0 g, which means that it is not known.
        return Math.max(exact.signum(), exact.setScale(0, RoundingMode.HALF_UP).intValue());
    }
}
