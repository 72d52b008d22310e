package dev.waybill.system.dashboard;

import dev.waybill.launcher.Part;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PeopleTest extends AtTheDashboard {

    private static final String OWN = "a password of her own";

    @Test
    void a_person_is_added_chooses_a_password_and_is_logged_out_by_a_new_role_and_by_removal() {
        var inspection = new Inspection(ada, "people");
        inspection.visit("add", "/people/person", "Add a person");
        ada.fill("Name", "vera");
        ada.field("Viewer").check();
        ada.press("Add the person");
        ada.isTold("vera is added.");
        String first = ada.page().locator(".secret").textContent();
        inspection.look("list");

        try (var vera = new Operator(site.installation().url(Part.DASHBOARD))) {
            vera.logIn("vera", first);
            var hers = new Inspection(vera, "people");
            hers.visit("password", "/orders", "Choose your password");
            hers.assertFlawless();
            vera.fill("The password that", "a guess", "New password", OWN, "Repeat it", OWN);
            vera.press("Save the password");
            vera.sees("Is not your current password");
            vera.fill("The password that", first);
            vera.press("Save the password");
            vera.isTold("Your password is changed");
            vera.leave();

            inspection.visit("person", "/people/person?name=vera", "A new role logs them out.");
            ada.field("Admin").check();
            ada.press("Save the role");
            ada.isTold("vera has the role admin.");
            vera.open("/orders");
            expect(vera.button("Log in")).isVisible();

            vera.logIn("vera", OWN);
            vera.leave();
            ada.follow("vera");
            ada.press("Remove");
            ada.confirm("Remove vera?");
            ada.isTold("vera is removed");
            vera.open("/orders");
            expect(vera.button("Log in")).isVisible();
        }
        inspection.assertFlawless();
    }

    @Test
    void a_key_works_on_both_services_and_the_page_says_when_delivery_has_not_heard_of_its_removal() {
        var inspection = new Inspection(ada, "people");
        inspection.visit("new-key", "/keys/new", "Make a key");
        ada.fill("Name", "scanner");
        ada.field("Worker").check();
        ada.press("Make the key");
        ada.isTold("The key scanner is made.");
        Api scanner = site.delivery().withKey(ada.page().locator(".secret").textContent());
        Site.eventually().until(() -> scanner.get("/boxes").status() == 200);

        site.part(Part.DELIVERY_SERVICE).freeze();
        try {
            site.orders().delete("/keys/scanner").expect(204);
            site.orders()
                    .post("/keys", Map.of("name", "webshop", "role", "shop"))
                    .expect(201);
            inspection.visit("keys", "/keys", "has not yet confirmed the change to scanner, webshop");
        } finally {
            site.heal();
        }

        Site.eventually().until(() -> scanner.get("/boxes").status() == 401);
        ada.open("/keys");
        Operator.buttonIn(ada.part("tr", "webshop"), "Remove").click();
        ada.confirm("Remove the key webshop?");
        ada.isTold("The key webshop is removed.");
        expect(ada.main()).not().containsText("has not yet confirmed");
        inspection.assertFlawless();
    }

    @Test
    void a_log_in_outlasts_a_restart_and_an_outage_of_the_order_service_and_one_that_was_ended_stays_so() {
        try (Operator stays = newPerson("stella", "viewer");
                Operator goes = newPerson("gone", "viewer")) {
            stays.leave();
            goes.leave();
            site.orders().delete("/users/gone").expect(204);
            Site.eventually()
                    .until(() -> site.orders()
                            .get("/accounts/unconfirmed")
                            .at("/people")
                            .isEmpty());
            site.part(Part.ORDER_SERVICE).freeze();
            try {
                site.part(Part.DASHBOARD).kill();
                site.part(Part.DASHBOARD).start();

                stays.open("/manifests");
                stays.sees("Manifests");
                ada.open("/manifests");
                ada.sees("Manifests");
                goes.open("/manifests");
                expect(goes.button("Log in")).isVisible();
            } finally {
                site.heal();
            }
        }
    }
}
