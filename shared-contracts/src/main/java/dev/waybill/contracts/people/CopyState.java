package dev.waybill.contracts.people;

import java.util.List;

/**
 * What the other service has not yet confirmed.
 *
 * @param people the names of those who were added, changed or removed
 * @param keys the same for keys
 * @param restoring whether stored accounts are refused until it answers, because this database was restored
 */
public record CopyState(List<String> people, List<String> keys, boolean restoring) {}
