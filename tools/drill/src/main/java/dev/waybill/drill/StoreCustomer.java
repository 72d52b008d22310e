package dev.waybill.drill;

import dev.waybill.drill.check.Catalogue;
import dev.waybill.drill.check.History;
import dev.waybill.drill.check.Purchase;
import dev.waybill.drill.check.Purchase.Answer;
import dev.waybill.drill.check.Purchase.Wish;
import dev.waybill.drill.check.Units;
import dev.waybill.testkit.Api;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** One person who pays in a store, and may cancel there. They never speak to Waybill. */
record StoreCustomer(String name, SplittableRandom random, Act act) {

    void shop() {
        Api store = oneOf(act.stores()).keeper();
        Units units = Units.of(oneOf(Storefront.SKUS), random.nextInt(1, 4));
        History history = act.history();
        history.update(name, purchase -> purchase.of(units));
        try {
            String id = store.post("/orders", orderOf(units)).expect(200).text("/id");
            if (random.nextInt(6) > 0) {
                history.update(name, purchase -> purchase.answered(Answer.PAID));
            } else {
                // Waybill need not hear of an order that is cancelled before it looks.
                history.update(name, purchase -> purchase.asking(Wish.CANCEL, Units.NONE));
                Caller.pause(Duration.ofMillis(random.nextInt(4000)));
                store.post("/orders/" + id + "/cancel").expect(200);
            }
        } catch (UncheckedIOException storeIsDown) {
            // They do not come back, and may have paid or not.
        }
    }

    private Map<String, Object> orderOf(Units units) {
        String[] names = name.split(" ", 2);
        var recipient = Map.of(
                "firstName", names[0],
                "lastName", names[1],
                "street", Purchase.FIRST_STREET,
                "city", "Portland",
                "state", "ME",
                "postcode", "04101",
                "country", "US");
        return Map.of(
                "lines", units.asLines(Map.of()),
                "recipient", recipient,
                "shippingMethod", oneOf(List.of(Catalogue.POSTED, Catalogue.WEIGHED)));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
