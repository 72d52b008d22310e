package dev.waybill.dashboard.attention;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.thymeleaf.context.LazyContextVariable;

/** Gives every page the number beside "Needs attention". It is read as the page is drawn, after its own calls. */
@ControllerAdvice
class MenuCount {

    private final Troubles troubles;

    MenuCount(Troubles troubles) {
        this.troubles = troubles;
    }

    @ModelAttribute
    void count(HttpServletRequest request) {
        request.setAttribute("attentionCount", new LazyContextVariable<Troubles.Count>() {
            @Override
            protected Troubles.Count loadValue() {
                return troubles.lastCount();
            }
        });
    }
}
