package dev.waybill.drill;

import dev.waybill.drill.check.Catalogue;
import dev.waybill.drill.check.History;
import dev.waybill.drill.stage.Stage;
import java.util.List;

/**
 * A stretch of traffic and faults, which ends with a check.
 *
 * @param forgetful whether the order database is restored in it. The sale is over by then.
 */
record Act(Stage stage, Catalogue catalogue, List<Storefront> stores, History history, boolean forgetful) {

    /** Unique in the drill. */
    String name(String kind, int number) {
        return kind + (forgetful ? " B" : " A") + number;
    }
}
