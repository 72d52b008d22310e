package dev.waybill.dashboard.sms;

import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/sms/templates")
class TemplateController {

    private final Service orders;

    TemplateController(Services services) {
        this.orders = services.orders();
    }

    record Template(String event, String text, boolean enabled, long version) {

        public String tag() {
            return "\"" + version + "\"";
        }
    }

    record Wording(@Nullable String text, boolean enabled) {}

    record Saved(String event, String text, boolean enabled, long version, long waiting, long skipped) {

        public String news() {
            if (!enabled) {
                return "The template is saved, and switched off."
                        + (skipped == 0 ? "" : " " + Show.count(skipped, "waiting message") + " will not be sent.");
            }
            return "The template is saved."
                    + (waiting == 0
                            ? ""
                            : " " + Show.count(waiting, "waiting message") + " will go out as written before.");
        }
    }

    @GetMapping
    String list(Model model) {
        model.addAttribute("account", Account.of(orders))
                .addAttribute(
                        "templates",
                        orders.page(Route.to("/sms/templates"), Template.class).items());
        return "sms/templates";
    }

    /** Only this form is drawn again, so what has been typed into the others stays. */
    @PostMapping("/{event}")
    String reword(@PathVariable String event, Wording wording, Model model) {
        Saved saved = orders.put(Route.to("/sms/templates/{event}", event).ifUnchanged(), wording, Saved.class);
        model.addAttribute("template", new Template(saved.event(), saved.text(), saved.enabled(), saved.version()))
                .addAttribute("news", saved.news());
        return "sms/template";
    }
}
