package dev.waybill.orders.imports;

import java.nio.charset.Charset;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * What a request says about its file.
 *
 * @param createProducts whether a SKU that is not known becomes a product, however little the file says of it
 * @param currency of orders that name none
 */
record ImportOptions(
        @Nullable String fileName,
        Charset charset,
        boolean dryRun,
        boolean createProducts,
        @Nullable Currency currency) {}
