package dev.waybill.dashboard.stores;

import static java.util.stream.Collectors.groupingBy;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.store.PreviewedOrder;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** One page of a store's open orders, and what a start would do with them. */
record Preview(Page<PreviewedOrder> page) {

    /** Such as "Would be taken: 3", for each outcome on this page. */
    public Map<String, Long> counts() {
        return page.items().stream()
                .sorted(Comparator.comparing(PreviewedOrder::action))
                .collect(groupingBy(this::outcomeOf, LinkedHashMap::new, Collectors.counting()));
    }

    public String outcomeOf(PreviewedOrder order) {
        return switch (order.action()) {
            case TAKE -> "Would be taken";
            case FOLLOW -> "Here already";
            case LEAVE -> "Would be left";
            case PROBLEM -> "Would need you";
        };
    }

    public String toneOf(PreviewedOrder order) {
        return switch (order.action()) {
            case TAKE -> "good";
            case FOLLOW -> "plain";
            case LEAVE -> "off";
            case PROBLEM -> "warn";
        };
    }
}
