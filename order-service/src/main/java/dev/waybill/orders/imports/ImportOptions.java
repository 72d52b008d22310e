package dev.waybill.orders.imports;

import java.nio.charset.Charset;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * What a request says about its file.
 *
 * @param sheet of a workbook that has several
 * @param createProducts whether a SKU that is not known becomes a product, however little the file says of it
 * @param cashOnDelivery whether a store's unpaid orders are taken if they are to be paid at the door
 * @param currency of orders that name none
 */
record ImportOptions(
        @Nullable String fileName,
        Charset charset,
        @Nullable String sheet,
        boolean dryRun,
        boolean createProducts,
        boolean cashOnDelivery,
        @Nullable Currency currency) {}
