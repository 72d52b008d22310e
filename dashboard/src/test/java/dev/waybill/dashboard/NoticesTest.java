package dev.waybill.dashboard;

import static dev.waybill.dashboard.BusyOrder.LABELLED;
import static dev.waybill.dashboard.BusyOrder.PATH;
import static dev.waybill.dashboard.BusyOrder.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.contracts.queues.QueueLimit;
import dev.waybill.contracts.queues.QueueLimits;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.services.Versioned;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A notice says what the services answer, and what waits says why. */
class NoticesTest extends DashboardAlone {

    private static final Pattern NOTICE =
            Pattern.compile("class=\"notice (\\w+)\"(?:[^>]*data-follow=\"([^\"]+)\")?[^>]*>\\s*<div>\\s*<p>([^<]*)");
    private static final String PARCEL = BusyOrder.path(LABELLED);
    private static final QueueLimit TEN_A_SECOND = new QueueLimit(10, 1000L);

    private String followed;

    @BeforeEach
    void logIn() throws Exception {
        BusyOrder.playOn(SERVICES);
        visitor.logIn("ada", PASSWORD);
    }

    @Test
    void a_retry_is_under_way_then_not_known_and_then_says_that_it_failed_again() throws Exception {
        SERVICES.answer("GET " + PARCEL, parcel("booking"))
                .answer("POST " + PARCEL + "/retry", parcel("booking"))
                .answer("GET /queues/waybill.labels", labelQueue(true, null, 1));

        visitor.submit(PARCEL + "/retry", "");
        assertThat(firstNotice())
                .startsWith("busy: Tried again. The label is being made.")
                .contains("is paused");

        SERVICES.forget();
        assertThat(nextNotice()).startsWith("off: ").contains("not known", "delivery service is not answering");

        SERVICES.answer("GET " + PARCEL, stuck(LABELLED, "No rate again."));
        assertThat(nextNotice()).isEqualTo("bad: Tried again. 1042, parcel 4 needs attention: No rate again.");
        assertThat(followed).isNull();
    }

    @Test
    void a_retry_does_not_clear_an_attention_that_was_not_shown() throws Exception {
        SERVICES.answer("GET " + PARCEL, stuck(LABELLED, "Something new."));

        var reply = visitor.submit(PARCEL + "/retry", "", "If-Match", "\"of the earlier one\"");

        assertThat(reply.headers().firstValue("HX-Trigger")).contains("waybill:stale");
        assertThat(SERVICES.changes()).isEmpty();
    }

    @Test
    void an_edit_is_under_way_until_it_is_undone_and_an_earlier_failure_is_not_its_own() throws Exception {
        var earlier = Map.of("at", START, "event", "edit_failed", "detail", "Long ago.");
        var undone = Map.of("at", START, "event", "edit_failed", "detail", "Parcel 1 left first.");
        SERVICES.answer("GET " + PATH + "/timeline", List.of(earlier))
                .answer("GET " + PATH + "/options", BusyOrder.options(true))
                .answer("PUT " + PATH + "/lines", Map.of());

        visitor.submit(PATH + "/lines", "{'lines':[]}");
        assertThat(firstNotice()).isEqualTo("busy: Changing the items. Waiting for the delivery service to answer.");

        SERVICES.answer("GET " + PATH + "/timeline", List.of(earlier, undone));
        assertThat(nextNotice()).isEqualTo("bad: Change of items undone. Parcel 1 left first.");
    }

    @Test
    void only_the_confirmed_orders_that_are_still_stuck_are_cancelled() throws Exception {
        ShipmentView left = BusyOrder.ARRIVED;
        ShipmentView newcomer = BusyOrder.LOST;
        var cause = Map.of(
                "cause", "no_rate", "title", "No rate", "count", 2, "oldestAt", START, "actions", List.of("cancel"));
        SERVICES.answer("GET /attention", List.of(cause))
                .answer("GET /shipments", List.of(stuck(LABELLED, "No."), stuck(left, "No.")))
                .answer("GET " + PARCEL, LABELLED)
                .answer("POST " + PATH + "/cancel", Map.of());
        String all = "/attention/shipments?cause=no_rate&fix=CANCEL&ids=" + LABELLED.id() + "," + left.id();
        assertThat(HtmlUtils.htmlUnescape(visitor.html("/attention/shipments?cause=no_rate")))
                .contains("hx-post=\"" + all + "\"");

        SERVICES.answer("GET /shipments", List.of(stuck(LABELLED, "No."), stuck(newcomer, "No.")));
        visitor.submit(all, "");

        assertThat(SERVICES.changes()).containsExactly("POST " + PATH + "/cancel");
        assertThat(firstNotice())
                .startsWith("bad: It did not work for 1 shipment. 1042, parcel 4 has a label that could not be voided.")
                .endsWith("Nothing was done to 1 shipment that had left this list.");
    }

    @Test
    void nothing_is_said_to_be_fine_while_a_service_does_not_answer() throws Exception {
        SERVICES.forget();

        assertThat(visitor.read("/attention")).contains("Not known").doesNotContain("Nothing needs you");
        assertThat(visitor.read("/")).contains("Not known").doesNotContain("Nothing needs you", "first label");
        assertThat(visitor.read("/attention/count")).contains("?");
    }

    @Test
    void a_parcel_and_its_queue_say_why_they_wait_and_until_when() throws Exception {
        SERVICES.answer("GET /shipments", List.of(parcel("booking")))
                .answer("GET /queues/waybill.labels/jobs", List.of())
                .answer("GET /queues/waybill.labels", labelQueue(false, "The account has no funds", 1));
        assertThat(visitor.read(PATH))
                .contains(
                        "Why The account has no funds. The queue waybill.labels is on hold until 15 Jan 2099, 09:00.");

        SERVICES.answer("GET /queues/waybill.labels", labelQueue(false, null, 601));
        assertThat(visitor.read("/queues/delivery/waybill.labels"))
                .contains("at most 10 jobs in 1 s, so the 601 that wait need at least 60 s.");
    }

    @Test
    void a_queues_form_shows_its_defaults_and_saves_only_what_was_typed() throws Exception {
        SERVICES.answer("GET /queues/waybill.labels", new Versioned<>(labelQueue(false, null, 0), "\"q\""))
                .answer("GET /queues/waybill.labels/jobs", List.of())
                .answer("PUT /queues/waybill.labels", Map.of());
        String page = "/queues/delivery/waybill.labels";
        assertThat(visitor.html(page))
                .contains("placeholder=\"5\"", "placeholder=\"10\"", "data-version=\"&quot;q&quot;\"")
                .doesNotContain("value=\"5\"", "value=\"10\"", "value=\"1000\"");

        visitor.submit(page + "/limits", "maxAttempts=3&max=&perMs=", "If-Match", "\"q\"");

        assertThat(SERVICES.changes())
                .containsExactly("PUT /queues/waybill.labels if 'q' {'maxAttempts':3,'rateLimit':null}");
    }

    @Test
    void a_refusal_names_its_fields_in_words() throws Exception {
        var missing = List.of(new Problem.FieldError("/lines/0/unitPrice", "must not be null"));
        SERVICES.answer(
                "PUT " + PATH + "/lines",
                new Problem("Invalid", 422, "invalid", "/lines/0/unitPrice: must not be null", missing));

        String words = visitor.submit(PATH + "/lines", "{'lines':[]}").body().replaceAll("<[^>]*>", "");

        assertThat(words).contains("Lines, no. 1, unit price must be filled in").doesNotContain("/lines", "null");
    }

    private static QueueEntry labelQueue(boolean paused, String holdReason, long waiting) {
        Instant until = holdReason == null ? null : Instant.parse("2099-01-15T09:00:00Z");
        var defaults = new QueueLimits(5, TEN_A_SECOND);
        return new QueueEntry(
                "waybill.labels",
                true,
                paused,
                until,
                holdReason,
                5,
                TEN_A_SECOND,
                defaults,
                new QueueLimits(null, null),
                waiting,
                0,
                0,
                0,
                0);
    }

    private static ObjectNode parcel(String status) {
        return JsonMapper.shared().<ObjectNode>valueToTree(LABELLED).put("status", status);
    }

    private static ObjectNode stuck(ShipmentView shipment, String why) {
        return JsonMapper.shared()
                .<ObjectNode>valueToTree(shipment)
                .put("status", "booking")
                .put("attentionCause", "no_rate")
                .put("attention", why);
    }

    /** As the page that is loaded after a change shows it. */
    private String firstNotice() throws Exception {
        return noticeIn(visitor.html("/products/new"));
    }

    private String nextNotice() throws Exception {
        return noticeIn(visitor.get(followed, "HX-Request", "true").body());
    }

    private String noticeIn(String html) {
        var notice = NOTICE.matcher(html).results().findFirst().orElseThrow();
        followed = notice.group(2);
        return notice.group(1) + ": " + HtmlUtils.htmlUnescape(notice.group(3));
    }
}
