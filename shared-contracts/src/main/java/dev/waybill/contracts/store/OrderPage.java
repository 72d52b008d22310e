package dev.waybill.contracts.store;

/** Where an order is in its store's admin. */
public record OrderPage(String url) {}
