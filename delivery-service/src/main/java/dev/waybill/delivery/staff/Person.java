package dev.waybill.delivery.staff;

/**
 * Whoever holds a batch or a round: a person, or a key. A name can be given again, so it does not say who.
 *
 * @param account the version at which the account was made; 0 without a stored one
 */
public record Person(String name, long account) {}
