package dev.waybill.orders.product;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.access.Sha256;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names a store's product that has no SKU, so that its files and its connection mean the same product. */
public final class StandInSku {

    /** What Shopify calls the only variant of a product that has no options. */
    private static final String ONLY_VARIANT = "Default Title";

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
    private static final int DIGEST_LENGTH = 8;

    private StandInSku() {}

    /** By its name, since Shopify's exports have no ids. The name is the {@link #shopifyName whole one}. */
    public static String forShopify(String name) {
        String sku = SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        if (sku.length() <= Sku.MAX_LENGTH) {
            return sku;
        }
        // Variants differ at the end of their names.
        int end = Sku.MAX_LENGTH - DIGEST_LENGTH - 1;
        return sku.substring(0, Character.isLowSurrogate(sku.charAt(end)) ? end - 1 : end) + "~"
                + Sha256.hex(sku.getBytes(UTF_8)).substring(0, DIGEST_LENGTH);
    }

    /** As an order's line has it, such as "Apron - Blue / M". */
    public static String shopifyName(String title, @Nullable String variant) {
        return variant == null || variant.isBlank() || variant.equals(ONLY_VARIANT) ? title : title + " - " + variant;
    }

    /** By the id of the product, or of the variation. */
    public static String forWooCommerce(String id) {
        return "woo-" + id;
    }
}
