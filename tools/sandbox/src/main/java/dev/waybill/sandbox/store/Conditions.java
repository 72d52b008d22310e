package dev.waybill.sandbox.store;

import java.util.Optional;
import java.util.Set;

/**
 * How one store behaves. In a change, what is left out stays as it is.
 *
 * @param onlyRepliesWith limits a spoiled reply to those that hold this text, such as one customer's name
 * @param tokenSeconds how long Shopify's tokens last, those already issued too
 * @param pointsPerSecond how fast Shopify's bucket of query cost fills; it holds 20 seconds' worth
 * @param lagMs how long Shopify takes to find a change in a search, and to route and assess a new order
 * @param scopes those of the Shopify app
 */
public record Conditions(
        Optional<Mishap> mishap,
        Optional<String> onlyRepliesWith,
        Optional<Integer> tokenSeconds,
        Optional<Integer> pointsPerSecond,
        Optional<Long> lagMs,
        Optional<Set<String>> scopes) {

    static final Conditions USUAL = new Conditions(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    public boolean has(Mishap wanted) {
        return mishap.orElse(Mishap.NONE) == wanted;
    }

    Conditions after(Conditions change) {
        return new Conditions(
                change.mishap.or(() -> mishap),
                change.mishap.isPresent() ? change.onlyRepliesWith : onlyRepliesWith,
                change.tokenSeconds.or(() -> tokenSeconds),
                change.pointsPerSecond.or(() -> pointsPerSecond),
                change.lagMs.or(() -> lagMs),
                change.scopes.or(() -> scopes));
    }
}
