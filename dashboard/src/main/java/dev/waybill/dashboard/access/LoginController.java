package dev.waybill.dashboard.access;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class LoginController {

    @GetMapping(Entrance.PAGE)
    String login(@RequestParam(required = false) @Nullable String why, Model model) {
        model.addAttribute("reason", Setback.named(why).map(Setback::sentence).orElse(null));
        return "login";
    }
}
