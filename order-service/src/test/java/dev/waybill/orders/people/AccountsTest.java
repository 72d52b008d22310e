package dev.waybill.orders.people;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.accounts.Held;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.secrets.SecretBox;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class AccountsTest {

    private static final String OWN = "a password of her own ☃";
    private static final String SENT =
            "select convert_from(body, 'UTF8') from queue_table.messages where topic = 'private.accounts'";

    private final Shop shop = Shop.shared();
    private final Api api = shop.api();
    private final SecretBox box = shop.bean(SecretBox.class);
    private final String name = Shop.unique("Dora");
    private final String path = "/users/" + name;

    @Test
    void a_key_works_at_once_and_on_another_instance_soon_and_stops_when_it_is_removed() {
        Api twin = Shop.twin().api();
        String key = api.post("/keys", Map.of("name", name, "role", "viewer"))
                .expect(201)
                .text("/key");

        api.withKey(key).get("/orders").expect(200);
        api.withKey(key).post("/reconcile").expect(403);
        api.withKey(key).withHeader("Waybill-User", "ada").get("/orders").expect(403);
        Shop.eventually(() -> twin.withKey(key).get("/orders").expect(200));
        Shop.eventually(() -> assertThat(api.get("/keys").items())
                .anyMatch(listed -> listed.get("name").asString().equals(name) && listed.hasNonNull("lastUsedAt")));

        api.delete("/keys/" + name).expect(204);

        api.withKey(key).get("/orders").expect(401);
        Shop.eventually(() -> twin.withKey(key).get("/orders").expect(401));
        api.post("/keys", Map.of("name", name, "role", "viewer")).expect(201);
        api.withKey(key).get("/orders").expect(401);
    }

    @Test
    void a_key_of_the_settings_is_listed_and_neither_replaced_nor_removed() {
        assertThat(api.get("/keys").items())
                .anyMatch(key -> key.get("name").asString().equals("shop")
                        && key.get("inSettings").asBoolean());
        api.post("/keys", Map.of("name", "Shop", "role", "admin")).expect(409, "name_taken");
        api.delete("/keys/shop").expect(409, "in_settings");
    }

    @Test
    void a_secret_is_shown_once_and_stored_nowhere() {
        Api once = api.withHeader("Idempotency-Key", name);
        Api again = api.withHeader("Idempotency-Key", name + " key");
        Api reset = api.withHeader("Idempotency-Key", name + " reset");
        List<String> secrets = List.of(
                once.post("/users", Map.of("name", name, "role", "packer"))
                        .expect(201)
                        .text("/password"),
                again.post("/keys", Map.of("name", name, "role", "shop"))
                        .expect(201)
                        .text("/key"),
                reset.post(path + "/reset").expect(200).text("/password"));

        assertThat(once.post("/users", Map.of("name", name, "role", "packer"))
                        .expect(201)
                        .text("/password"))
                .isEmpty();
        assertThat(again.post("/keys", Map.of("name", name, "role", "shop"))
                        .expect(201)
                        .text("/key"))
                .isEmpty();
        assertThat(reset.post(path + "/reset").expect(200).text("/password")).isEmpty();
        logIn(secrets.get(2)).expect(200);
        Shop.eventually(
                () -> assertThat(column("select topic from messaging.outbox")).isEmpty());
        String messages = column(SENT).lines().map(this::opened).toList().toString();
        assertThat(messages).contains(name).doesNotContain("$2a$");
        assertThat(messages
                        + column("select row::text from service_kit.idempotency_keys as row")
                        + column("select row::text from service_kit.audit as row")
                        + column("select row::text from service_kit.accounts as row")
                        + column("select row::text from passwords as row"))
                .doesNotContain(secrets.toArray(String[]::new));
    }

    @Test
    void a_person_replaces_their_first_password_and_only_their_own() {
        String first = add("driver");
        Api her = api.withHeader("Waybill-User", name);
        assertThat(logIn(first).expect(200).text("/passwordState")).isEqualTo("first");

        her.put(path + "/password", Map.of("current", "a guess", "password", OWN))
                .expect(422, "wrong_password");
        her.put(path + "/password", Map.of("current", first, "password", "short"))
                .expect(422, "invalid");
        her.put(path + "/password", Map.of("current", first, "password", "☃".repeat(25)))
                .expect(422, "invalid");
        her.put("/users/other/password", Map.of("current", first, "password", OWN))
                .expect(403);
        her.put(path + "/password", Map.of("current", first, "password", OWN)).expect(200);

        logIn(first).expect(422, "wrong_password");
        assertThat(logIn(OWN).expect(200).text("/passwordState")).isEqualTo("chosen");
        api.post("/log-ins", Map.of("name", "nobody", "password", OWN)).expect(422, "wrong_password");
        assertThat(api.get("/audit?subject=" + name).json().findValuesAsString("action"))
                .containsExactly("user.password", "user.add");
    }

    @Test
    void a_new_role_a_reset_and_a_removal_each_end_the_log_ins_from_before() {
        add("viewer");
        for (Runnable change : List.<Runnable>of(
                () -> api.put(path, Map.of("name", name, "role", "packer")).expect(200),
                () -> api.post(path + "/reset").expect(200),
                () -> api.delete(path).expect(204))) {
            long version = api.get(path).number("/version");
            Api loggedIn = api.withHeader("Waybill-User", name)
                    .withHeader("Waybill-Role", "viewer")
                    .withHeader("Waybill-User-Version", String.valueOf(version));
            loggedIn.get("/orders").expect(200);
            assertThat(hasEnded("1?version=" + version)).isFalse();

            change.run();

            loggedIn.get("/orders").expect(401, "log_in_ended");
            assertThat(hasEnded("1?version=" + version)).isTrue();
        }
        api.withHeader("Waybill-User", name).get("/orders").expect(401, "log_in_ended");
    }

    @Test
    void a_log_out_ends_one_log_in_and_stays_ended_when_its_record_makes_room() {
        api.delete("/log-ins/" + name + "/10").expect(204);
        assertThat(List.of(hasEnded("9"), hasEnded("10"), hasEnded("11"))).containsExactly(false, true, false);

        IntStream.range(100, 125)
                .forEach(began -> api.delete("/log-ins/" + name + "/" + began).expect(204));

        assertThat(List.of(hasEnded("10"), hasEnded("124"), hasEnded("125"))).containsExactly(true, true, false);
    }

    @Test
    void of_admins_who_are_removed_or_demoted_at_once_one_stays() {
        List<String> admins =
                IntStream.range(0, 4).mapToObj(number -> name + "." + number).toList();
        admins.forEach(admin ->
                api.post("/users", Map.of("name", admin, "role", "admin")).expect(201));

        List<Reply> replies = AtOnce.run(
                4,
                number -> number % 2 == 0
                        ? api.delete("/users/" + admins.get(number))
                        : api.put("/users/" + admins.get(number), Map.of("role", "viewer")));

        assertThat(replies)
                .filteredOn(reply -> reply.status() >= 400)
                .singleElement()
                .extracting(Reply::code)
                .isEqualTo("last_admin");
        String last = shop.bean(Directory.class).roster().people(Role.ADMIN).get(0);
        api.withHeader("Waybill-User", last).delete("/users/" + last).expect(409, "last_admin");
        api.withHeader("Waybill-User", "owner-in-the-settings")
                .delete("/users/" + last)
                .expect(204);
    }

    @Test
    void bad_names_roles_and_stale_changes_are_refused() {
        add("packer");

        api.post("/users", Map.of("name", name.toUpperCase(Locale.ROOT), "role", "admin"))
                .expect(409, "name_taken");
        for (String bad : List.of("", "..", "two words", "a/b", "Zoë", "x".repeat(65))) {
            assertThat(api.post("/users", Map.of("name", bad, "role", "viewer"))
                            .expect(422)
                            .pointers())
                    .containsExactly("/name");
        }
        api.post("/users", Map.of("name", "other", "role", "shop")).expect(422);
        api.post("/keys", Map.of("name", "other", "role", "driver")).expect(422);
        api.put(path, Map.of("name", "other", "role", "viewer")).expect(422);
        api.withHeader("If-Match", "\"1\"").put(path, Map.of("role", "viewer")).expect(412, "changed_meanwhile");
        api.withHeader("If-Match", "\"1\"").delete(path).expect(412, "changed_meanwhile");
        api.withHeader("Waybill-User", name)
                .withHeader("Waybill-Role", "king")
                .get("/orders")
                .expect(400);
    }

    @Test
    void a_change_is_sent_again_until_delivery_confirms_it() {
        add("driver");
        assertThat(api.get("/accounts/unconfirmed").at("/people").toString()).contains(name);
        Shop.eventually(() -> assertThat(lastSent().toString()).contains(name));
        shop.db().sql("delete from queue_table.messages").update();

        Shop.eventually(() -> {
            // Other tests' messages would pass for a backlog, behind which nothing is repeated.
            shop.db()
                    .sql("delete from queue_table.messages where topic <> ?")
                    .param(Held.TOPIC)
                    .update();
            assertThat(lastSent().toString()).contains(name);
        });
        ObjectNode question = (ObjectNode) lastSent();
        question.set("answers", question.remove("asks"));
        shop.delivery().send(Held.TOPIC, "waybill", Map.of("held", box.seal(question.toString())));

        Shop.eventually(
                () -> assertThat(api.get("/accounts/unconfirmed").at("/people")).isEmpty());
    }

    @Test
    void an_account_in_a_message_counts_only_under_the_seal_of_the_installation() {
        String key = "key-of-" + name;
        Account account = Account.key(name, Role.VIEWER, Sha256.hex(key.getBytes(UTF_8)), 1);
        var held = new Held(List.of(account), List.of(), List.of(), null, null);
        String json = StoredJson.write(held);
        String underAnotherKey = new SecretBox("another key, of at least 32 characters").seal(json);

        for (Object data : List.of(held, Map.of("held", json), Map.of("held", underAnotherKey))) {
            shop.delivery().send(Held.TOPIC, name, data);
        }
        shop.delivery().awaitHandled();

        assertThat(api.get("/keys").body()).doesNotContain(name);
        api.withKey(key).get("/orders").expect(401);
        assertThat(shop.db()
                        .sql("delete from messaging.parked_messages where subject = ? returning reason")
                        .param(name)
                        .query(String.class)
                        .list())
                .hasSize(3)
                .allMatch(reason -> reason.contains(SecretBox.SETTING));

        shop.delivery().send(Held.TOPIC, name, Map.of("held", box.seal(json)));
        Shop.eventually(() -> api.withKey(key).get("/orders").expect(200));
    }

    private JsonNode lastSent() {
        String last = column(SENT + " order by id desc limit 1");
        assertThat(last).isNotEmpty();
        return opened(last);
    }

    private JsonNode opened(String message) {
        JsonMapper json = JsonMapper.shared();
        return json.readTree(box.open(json.readTree(message).at("/data/held").asString()));
    }

    private String column(String sql) {
        return String.join("\n", shop.db().sql(sql).query(String.class).list());
    }

    private boolean hasEnded(String logIn) {
        return api.get("/log-ins/" + name + "/" + logIn)
                .expect(200)
                .at("/ended")
                .asBoolean();
    }

    private String add(String role) {
        return api.post("/users", Map.of("name", name, "role", role))
                .expect(201)
                .text("/password");
    }

    private Reply logIn(String password) {
        return api.post("/log-ins", Map.of("name", name.toLowerCase(Locale.ROOT), "password", password));
    }
}
