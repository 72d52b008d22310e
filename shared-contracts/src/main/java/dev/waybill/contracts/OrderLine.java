package dev.waybill.contracts;

/**
 * One line of an order.
 *
 * @param name the product's name when the order was placed
 * @param unitPrice a decimal, exact to the currency's minor unit
 * @param weightGrams of one unit
 */
public record OrderLine(String sku, String name, int quantity, String unitPrice, int weightGrams) {}
