package dev.waybill.delivery.handling;

import org.jspecify.annotations.Nullable;

/** What has been decided at the shop about a parcel, beside what its order asks. */
public record Handling(
        Route route, @Nullable Packing packing, Pricing pricing, Verification verification, CustomsEntries customs) {

    /** That of a plain order, for which nothing is stored. */
    public static final Handling NONE =
            new Handling(Route.NONE, null, Pricing.NONE, Verification.NONE, CustomsEntries.NONE);

    public @Nullable String method() {
        return route.method();
    }

    /** A rate or a price that was meant for one method says nothing about another. */
    public Handling by(@Nullable String otherMethod) {
        return with(new Route(otherMethod, false, route.abroad())).with(Pricing.NONE);
    }

    public Handling packed(@Nullable Packing figures) {
        return new Handling(route, figures, pricing, verification, customs);
    }

    public Handling with(Route newer) {
        return new Handling(newer, packing, pricing, verification, customs);
    }

    public Handling with(Pricing newer) {
        return new Handling(route, packing, newer, verification, customs);
    }

    public Handling with(Verification newer) {
        return new Handling(route, packing, pricing, newer, customs);
    }

    public Handling with(CustomsEntries newer) {
        return new Handling(route, packing, pricing, verification, newer);
    }
}
