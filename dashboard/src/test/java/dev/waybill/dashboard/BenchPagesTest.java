package dev.waybill.dashboard;

import static dev.waybill.dashboard.BusyOrder.LABELLED;
import static dev.waybill.dashboard.BusyOrder.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.bench.BenchParcel;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.bench.CallBack;
import dev.waybill.contracts.bench.WaitingParcels;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class BenchPagesTest extends DashboardAlone {

    private static final String API = "/bench/parcels/" + LABELLED.id();
    private static final String SHOWN = "parcel=" + LABELLED.id();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHECK       | Scan the items: 2 to go
            TAKE_OUT    | Take it out of the box
            WEIGH       | It has a label for 800 g.
            AWAIT_LABEL | the parcel comes up again with its label
            PRINT       | P Print the label
            DONE        | P Print the label again
            PUT_ASIDE   | The office has it on its list.
            CALLED_BACK | The order is cancelled. Take label WB1 off
            WITHDRAWN   | Do not pack it
            """)
    void each_step_tells_the_packer_what_to_do(BenchStep step, String told) throws Exception {
        visitor.logIn("pat", PASSWORD);
        SERVICES.answer("GET " + API, at(step));

        assertThat(visitor.read("/bench?" + SHOWN)).contains(told, "Mug " + MARKUP);
    }

    @Test
    void a_batch_lists_its_parcels_and_one_that_was_taken_away_is_said_to_be() throws Exception {
        visitor.logIn("pat", PASSWORD);
        var entry = new BatchView.Member(1, LABELLED.id(), MARKUP, true, 3, BenchStep.CHECK);
        SERVICES.answer("GET " + API, new Problem("Not found", 404, "not_found", "", List.of()))
                .answer(
                        "GET /bench/batches/current",
                        new BatchView(12, "pat", Instant.now(), Instant.now(), List.of(entry)))
                .answer("GET /bench/waiting", new WaitingParcels(5000, 3));

        assertThat(visitor.read("/bench?" + SHOWN))
                .containsSubsequence(
                        "Another packer may have taken it",
                        "Scan a slip",
                        "5,000 parcels, 3 of them express",
                        "Batch 12",
                        MARKUP);
    }

    @Test
    void a_scan_is_bound_to_what_was_shown_and_one_without_an_answer_is_not_known() throws Exception {
        visitor.logIn("pat", PASSWORD);
        SERVICES.answer("GET " + API, at(BenchStep.CHECK));

        String unanswered = visitor.submit("/bench/keys", SHOWN + "&keys=MUG", "If-Match", "\"6\"")
                .body();
        assertThat(unanswered).contains("Whether that counted is not known").doesNotContain("id=\"work\"");
        assertThat(SERVICES.changes())
                .singleElement()
                .asString()
                .startsWith("POST " + API + "/checks if '6' {'code':'MUG'");

        SERVICES.answer("POST " + API + "/checks", new Problem("Stale", 412, "changed_meanwhile", "", List.of()));
        assertThat(visitor.submit("/bench/keys", SHOWN + "&keys=MUG", "If-Match", "\"6\"")
                        .body())
                .contains("That did not count", "data-shown=\"&quot;7&quot;\"");
    }

    @Test
    void a_second_window_prints_no_label_that_the_first_has_printed() throws Exception {
        visitor.logIn("pat", PASSWORD);
        SERVICES.answer("GET " + API, at(BenchStep.DONE))
                .answer(
                        "POST " + API + "/print",
                        new Problem("Conflict", 409, "wrong_step", "It was printed.", List.of()));

        assertThat(visitor.submit("/bench/keys", SHOWN + "&step=print&keys=P").body())
                .contains("It was printed.")
                .doesNotContain("data-file");
        assertThat(visitor.submit("/bench/keys", SHOWN + "&step=done&keys=P").body())
                .contains("data-file");
    }

    @Test
    void call_backs_are_not_known_in_an_outage() throws Exception {
        visitor.logIn("pat", PASSWORD);

        assertThat(visitor.read("/bench/call-backs")).contains("is not known");
        assertThat(visitor.read("/bench")).contains("is not answering");
    }

    @Test
    void an_order_whose_correction_has_not_reached_its_label_shows_what_prints() throws Exception {
        visitor.logIn("ada", PASSWORD);
        BusyOrder.playOn(SERVICES);
        assertThat(visitor.read(BusyOrder.PATH)).doesNotContain("this is what prints");

        ObjectNode corrected = JsonMapper.shared().valueToTree(BusyOrder.with(BusyOrder.LINES));
        corrected.withObject("/shipments/3/shipTo").put("street1", "2 Side St");
        SERVICES.answer("GET " + BusyOrder.PATH, corrected);

        assertThat(visitor.read(BusyOrder.PATH)).contains("this is what prints: Ada " + MARKUP + " 1 Main St");
    }

    private static BenchParcel at(BenchStep step) {
        var called = new CallBack(LABELLED.id(), "1042", MARKUP, "WB1", CallBack.Reason.CANCELLED, Instant.now());
        return new BenchParcel(
                LABELLED,
                step,
                List.of(new BenchLine(1, "MUG", "Mug " + MARKUP, null, 3, 1)),
                step == BenchStep.TAKE_OUT ? MARKUP : null,
                false,
                step == BenchStep.CALLED_BACK ? called : null,
                800L,
                List.of("Small", MARKUP),
                "Small",
                7);
    }
}
