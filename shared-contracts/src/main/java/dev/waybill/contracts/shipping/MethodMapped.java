package dev.waybill.contracts.shipping;

/** The method with its new alias, and how many parcels no longer wait for one. */
public record MethodMapped(MethodView method, int parcels) {}
