package dev.waybill.delivery.handling;

import dev.waybill.contracts.shipping.CustomsRequest;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Customs data that a person has given for one parcel. It goes before what the order says. */
public record CustomsEntries(
        Map<String, CustomsRequest.Entry> bySku, @Nullable String exportCode) {

    public static final CustomsEntries NONE = new CustomsEntries(Map.of(), null);

    /** Empty where nothing was given. */
    public CustomsRequest.Entry of(String sku) {
        return bySku.getOrDefault(sku, new CustomsRequest.Entry(sku, null, null, null, null));
    }

    /** What the request leaves out stays. */
    public CustomsEntries with(CustomsRequest given) {
        Map<String, CustomsRequest.Entry> all = new TreeMap<>(bySku);
        given.items().forEach(entry -> all.merge(entry.sku(), entry, CustomsEntries::overlay));
        return new CustomsEntries(all, either(given.exportCode(), exportCode));
    }

    private static CustomsRequest.Entry overlay(CustomsRequest.Entry old, CustomsRequest.Entry given) {
        return new CustomsRequest.Entry(
                old.sku(),
                either(given.hsCode(), old.hsCode()),
                either(given.originCountry(), old.originCountry()),
                either(given.weightGrams(), old.weightGrams()),
                either(given.unitValue(), old.unitValue()));
    }

    private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
        return first != null ? first : second;
    }
}
