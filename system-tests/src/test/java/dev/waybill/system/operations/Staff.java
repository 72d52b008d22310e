package dev.waybill.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** People and keys that come and go between a backup and its restore. */
final class Staff {

    private final Site site;
    private final Api orders;
    private final String leaver = "leaver-" + UUID.randomUUID();
    private final String forgetful = "forgetful-" + UUID.randomUUID();
    private final String leaversPassword;
    private final String leaversKey;
    private final String forgottenPassword;
    private String newKey;

    Staff(Site site) {
        this.site = site;
        this.orders = site.orders();
        awaitAgreement();
        leaversPassword = add("/users", leaver).text("/password");
        leaversKey = add("/keys", leaver).text("/key");
        forgottenPassword = add("/users", forgetful).text("/password");
        awaitAgreement();
    }

    void change() {
        orders.delete("/users/" + leaver).expect(204);
        orders.delete("/keys/" + leaver).expect(204);
        orders.post("/users/" + forgetful + "/reset").expect(200);
        newKey = add("/keys", "new-" + UUID.randomUUID()).text("/key");
        awaitAgreement();
    }

    void assertChangesHold(String stateOfTheNewPassword) {
        for (Api service : List.of(orders, site.delivery())) {
            Site.eventually().until(() -> {
                int leavers = service.withKey(leaversKey).get("/audit").status();
                assertThat(leavers).isIn(401, 503);
                return leavers == 401 && service.withKey(newKey).get("/audit").status() == 200;
            });
        }
        awaitAgreement();
        orders.post("/log-ins", Map.of("name", leaver, "password", leaversPassword))
                .expect(422);
        orders.post("/log-ins", Map.of("name", forgetful, "password", forgottenPassword))
                .expect(422);
        orders.get("/users/" + leaver).expect(404);
        assertThat(orders.get("/users/" + forgetful).text("/passwordState")).isEqualTo(stateOfTheNewPassword);
    }

    private Reply add(String route, String name) {
        return orders.post(route, Map.of("name", name, "role", "viewer")).expect(201);
    }

    private void awaitAgreement() {
        Site.eventually().until(() -> {
            Reply unconfirmed = orders.get("/accounts/unconfirmed");
            return unconfirmed.at("/people").isEmpty()
                    && unconfirmed.at("/keys").isEmpty()
                    && unconfirmed.text("/restoring").equals("false");
        });
    }
}
