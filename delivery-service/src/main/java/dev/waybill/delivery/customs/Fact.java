package dev.waybill.delivery.customs;

/** Something that customs must know of each product. */
public enum Fact {
    HS_CODE("hsCode", "tariff code"),
    ORIGIN("originCountry", "country of origin"),
    WEIGHT("weightGrams", "weight"),
    VALUE("unitValue", "value");

    private final String field;
    private final String words;

    Fact(String field, String words) {
        this.field = field;
        this.words = words;
    }

    /** Its name in the API. */
    public String field() {
        return field;
    }

    String words() {
        return words;
    }

    boolean isMissingIn(Declaration.Line line) {
        return switch (this) {
            case HS_CODE -> line.hsCode() == null;
            case ORIGIN -> line.originCountry() == null;
            case WEIGHT -> line.unitGrams() == null;
            case VALUE -> line.value() == null;
        };
    }
}
