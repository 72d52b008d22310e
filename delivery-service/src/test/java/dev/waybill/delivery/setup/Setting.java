package dev.waybill.delivery.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Depot;
import java.util.Map;

/** Edits a depot's setup for a test, and puts it back, since other tests share the depot. */
public record Setting(Depot depot) {

    public void method(String name, Map<String, ?> fields) {
        assertThat(depot.api().put("/shipping-methods/" + name, fields).status())
                .isIn(200, 201);
    }

    public void box(String name, int lengthCm, int grams) {
        Map<String, Object> box = Map.of("lengthCm", lengthCm, "widthCm", 15, "heightCm", 10, "grams", grams);
        assertThat(depot.api().put("/boxes/" + name, box).status()).isIn(200, 201);
    }

    /** The parcels that still wait under a method go too, or a later test's edit would take them up. */
    public void putBack() {
        depot.db().sql("""
                update shipments set status = 'voided', attention_cause = null, attention = null
                where status = 'packing' or attention_cause = 'unknown_method'
                """).update();
        depot.db()
                .sql("truncate shipping_methods, boxes, ship_from, carrier_account, carrier_keys")
                .update();
    }
}
