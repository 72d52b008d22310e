package dev.waybill.orders.store;

import java.time.Instant;
import tools.jackson.databind.JsonNode;

/**
 * A success, or a refusal that the caller must make sense of.
 *
 * @param status 2xx or 4xx
 * @param json a missing node only if a refusal is not JSON
 * @param at by the store's clock or ours, whichever is behind
 */
public record StoreReply(int status, JsonNode json, Instant at) {

    public boolean succeeded() {
        return status / 100 == 2;
    }
}
