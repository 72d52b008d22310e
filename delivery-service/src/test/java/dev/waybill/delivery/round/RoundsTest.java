package dev.waybill.delivery.round;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import dev.waybill.servicekit.access.Role;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RoundsTest extends OnARound {

    @Test
    void a_driver_gets_the_stops_in_the_order_of_the_dispatcher_with_what_the_door_needs() {
        var paying = anOrder();
        depot.send(paying.planned(TestOrder.collecting(2, Parcels.usd("25.00"))));
        depot.api().put(round, stops(name, first, paying, second)).expect(200);

        Reply seen = driver.get(round).expect(200);

        assertThat(seen.at("/stops")
                        .valueStream()
                        .map(stop -> stop.get("shipmentId").asString()))
                .containsExactly(idOf(first), idOf(paying), idOf(second));
        assertThat(seen.text("/stops/0/drop/instructions")).isEqualTo("Ring twice");
        assertThat(seen.text("/stops/0/drop/phone")).isEqualTo("+12025550123");
        assertThat(seen.text("/stops/1/drop/collect/amount")).isEqualTo("25.00");
    }

    @Test
    void a_driver_sees_and_changes_nothing_of_another_round_whichever_id_is_changed() {
        TestOrder theirs = depot.labelled(anOrder());
        Api other = depot.as("other-" + first.id(), Role.DRIVER);
        String own =
                "/rounds/" + plan("other-" + first.id(), theirs).expect(201).text("/id");

        other.get(round).expect(404);
        other.get(depot.path(first)).expect(404);
        other.post(depot.path(first) + "/scans", Map.of("status", "delivered")).expect(404);
        send(other, report(first, "delivered")).expect(404);
        other.put(own + "/reports/" + UUID.randomUUID(), report(first, "delivered"))
                .expect(404);
        Map<String, Object> otherLabel = report(first, "delivered");
        otherLabel.put("shipmentId", idOf(theirs));
        other.put(own + "/reports/" + UUID.randomUUID(), otherLabel).expect(422);
        other.put(own, stops("other-" + first.id(), theirs, first)).expect(403);

        assertThat(other.getAll("/rounds?driver=" + name))
                .extracting(one -> "/rounds/" + one.get("id").asString())
                .containsExactly(own);
        assertThat(depot.field(first, "status")).isEqualTo("labelled");
        other.get(depot.path(theirs)).expect(200);
        other.post(depot.path(theirs) + "/scans", Map.of("status", "delivered")).expect(200);
    }

    @Test
    void a_new_driver_with_a_removed_ones_name_has_their_round_only_once_it_is_handed_over() {
        Api namesake = depot.asNamesake(name, Role.DRIVER);

        assertThat(namesake.getAll("/rounds")).isEmpty();
        namesake.get(round).expect(404);
        namesake.get(depot.path(first)).expect(404);
        send(namesake, report(first, "delivered")).expect(404);

        depot.api().put(round, stops(name, first, second)).expect(200);

        namesake.get(round).expect(200);
    }

    @Test
    void ending_a_removed_drivers_round_does_not_show_it_to_a_namesake() {
        Api namesake = depot.asNamesake(name, Role.DRIVER);

        depot.api().put(round, stops(name)).expect(200);

        namesake.get(round).expect(404);
    }

    @Test
    void a_round_leaves_its_driver_half_a_day_after_the_last_stop() {
        depot.scan(first, "delivered").expect(200);
        depot.scan(second, "delivered").expect(200);
        driver.get(round).expect(200);

        depot.db()
                .sql("update stops set changed_at = now() - interval '13 hours' where '/rounds/' || round_id = ?")
                .param(round)
                .update();

        driver.get(round).expect(404);
        driver.get(depot.path(first)).expect(404);
        assertThat(driver.getAll("/rounds")).isEmpty();
    }

    @Test
    void of_dispatchers_who_plan_one_parcel_at_once_one_succeeds() {
        Map<String, Object> wanted = stops(name, depot.labelled(anOrder()));

        List<Reply> replies = AtOnce.run(6, i -> depot.api().post("/rounds", wanted));

        assertThat(replies).extracting(Reply::status).containsOnly(201, 409).containsOnlyOnce(201);
    }

    @Test
    void a_round_is_refused_whole_and_names_each_parcel_that_cannot_go() {
        TestOrder free = depot.labelled(anOrder());
        TestOrder cancelled = depot.labelled(anOrder());
        depot.send(cancelled.cancelled());

        assertThat(plan(name, free, cancelled, first)
                        .expect(409, "not_for_a_round")
                        .text("/detail"))
                .contains(depot.field(cancelled, "reference") + " is cancelled", "is on a round of " + name);
        plan(name, free, free).expect(422);
        plan(name).expect(422);
        plan("nobody", free).expect(422);
        assertThat(waits(free)).isTrue();
        assertThat(waits(first)).isFalse();
    }

    @Test
    void nobody_home_puts_the_parcel_back_for_another_round() {
        driver.post(depot.path(first) + "/scans", Map.of("status", "out_for_delivery"))
                .expect(200);
        Map<String, String> attempt = Map.of(
                "status", "attempted", "note", "No answer", "at", Instant.now().toString());

        assertThat(driver.post(depot.path(first) + "/scans", attempt)
                        .at("/applied")
                        .asBoolean())
                .isTrue();
        assertThat(driver.post(depot.path(first) + "/scans", attempt)
                        .at("/applied")
                        .asBoolean())
                .isFalse();

        assertThat(states()).containsExactly("open", "attempted");
        assertThat(depot.field(first, "attention")).isEmpty();
        assertThat(waits(first)).isTrue();
        plan(name, first).expect(201);
        assertThat(depot.scan(first, "out_for_delivery").at("/applied").asBoolean())
                .isTrue();
        assertThat(depot.scan(first, "out_for_delivery").at("/applied").asBoolean())
                .isFalse();
        depot.scan(first, "delivered").expect(200);
        assertThat(states()).containsExactly("open", "attempted");
    }

    @Test
    void a_stop_follows_its_parcel_when_that_is_cancelled_or_its_scan_is_taken_back() {
        depot.send(second.cancelled());
        String scan = depot.scan(first, "delivered").text("/scans/0/id");
        assertThat(states()).containsExactly("withdrawn", "delivered");
        assertThat(driver.get(round).body()).doesNotContain("Side St");

        depot.api().delete(depot.path(first) + "/scans/" + scan).expect(200);

        assertThat(states()).containsExactly("withdrawn", "open");
    }

    @Test
    void a_change_leaves_the_stops_that_were_made_and_is_refused_when_it_is_stale() {
        Api editor = depot.api().withHeader("If-Match", depot.api().get(round).header("ETag"));
        depot.scan(first, "delivered").expect(200);

        editor.put(round, stops(name, first)).expect(200);
        editor.put(round, stops(name, second)).expect(412, "changed_meanwhile");

        assertThat(states()).containsExactly("removed", "delivered");
        assertThat(waits(second)).isTrue();
        driver.get(depot.path(second)).expect(404);
    }
}
