package dev.waybill.dashboard.sms;

import dev.waybill.contracts.sms.SavedTemplate;
import dev.waybill.contracts.sms.Template;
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

    record Wording(@Nullable String text, boolean enabled) {}

    @GetMapping
    String list(Model model) {
        model.addAttribute("account", Account.of(orders))
                .addAttribute(
                        "templates",
                        orders.page(Route.to("/sms/templates"), Template.class).items().stream()
                                .filter(template -> template.event() != null)
                                .toList());
        return "sms/templates";
    }

    /** Only this form is drawn again, so what has been typed into the others stays. */
    @PostMapping("/{event}")
    String reword(@PathVariable String event, Wording wording, Model model) {
        SavedTemplate saved =
                orders.put(Route.to("/sms/templates/{event}", event).ifUnchanged(), wording, SavedTemplate.class);
        model.addAttribute("template", new Template(saved.event(), saved.text(), saved.enabled(), saved.version()))
                .addAttribute("news", newsOf(saved));
        return "sms/template";
    }

    private static String newsOf(SavedTemplate saved) {
        if (!saved.enabled()) {
            return "The template is saved, and switched off."
                    + (saved.skipped() == 0
                            ? ""
                            : " " + Show.count(saved.skipped(), "waiting message") + " will not be sent.");
        }
        return "The template is saved."
                + (saved.waiting() == 0
                        ? ""
                        : " " + Show.count(saved.waiting(), "waiting message") + " will go out as written before.");
    }
}
