package dev.waybill.orders.store;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** Counts the pages that are held together for one order or product. The limit of each reply would not bound their sum. */
public final class PagesHeld {

    private static final int MOST_CHARACTERS = 8 << 20;

    private int count;
    private long characters;

    /** Returns the page, or throws a {@link StoreFailure} if they have become too large. */
    public List<JsonNode> add(List<JsonNode> page) {
        count++;
        characters += page.stream().mapToLong(item -> item.toString().length()).sum();
        if (characters > MOST_CHARACTERS) {
            throw new StoreFailure(StoreFailure.Kind.UNREADABLE, "Its lists have more than 8 MB together.");
        }
        return page;
    }

    public int count() {
        return count;
    }
}
