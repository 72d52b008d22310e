package dev.waybill.dashboard.page;

import dev.waybill.contracts.Problem;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.ServiceDown;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import org.springframework.beans.propertyeditors.StringTrimmerEditor;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.BindException;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.multipart.MaxUploadSizeExceededException;
import org.springframework.web.servlet.ModelAndView;

/**
 * Shows what went wrong. A change that fails leaves its page and its form as they are, and adds a notice. A page that
 * fails is replaced by the reason, and keeps trying if that is an outage.
 */
@ControllerAdvice
class Failures {

    @InitBinder
    void blankMeansAbsent(WebDataBinder binder) {
        binder.registerCustomEditor(String.class, new StringTrimmerEditor(true));
    }

    @ExceptionHandler
    ModelAndView refused(Refused refused, HttpServletRequest request, HttpServletResponse response) {
        return show(refused.problem(), request, response);
    }

    @ExceptionHandler
    ModelAndView down(ServiceDown down, HttpServletRequest request, HttpServletResponse response) {
        if (response.isCommitted()) {
            // Breaks the connection, so that half a download does not pass for a whole one.
            throw down;
        }
        String doubt = request.getMethod().equals("GET") ? "" : " The change may not have been made.";
        return show(new Problem("Not available", 503, "down", down.getMessage() + doubt, List.of()), request, response);
    }

    @ExceptionHandler
    ModelAndView unreadable(BindException failure, HttpServletRequest request, HttpServletResponse response) {
        var errors = failure.getFieldErrors().stream().map(Failures::atPointer).toList();
        return refused(Refused.invalid("Some fields cannot be read.", errors), request, response);
    }

    @ExceptionHandler
    ModelAndView unreadable(
            MethodArgumentTypeMismatchException failure, HttpServletRequest request, HttpServletResponse response) {
        return refused(
                Refused.because("The value given for " + failure.getName() + " cannot be read."), request, response);
    }

    @ExceptionHandler
    ModelAndView missing(
            MissingServletRequestParameterException failure, HttpServletRequest request, HttpServletResponse response) {
        var error = new Problem.FieldError("/" + failure.getParameterName(), "must not be blank");
        return refused(Refused.invalid("A field is missing.", List.of(error)), request, response);
    }

    @ExceptionHandler(HttpMessageNotReadableException.class)
    ModelAndView unreadableLines(HttpServletRequest request, HttpServletResponse response) {
        return refused(Refused.because("A number or a time in the form cannot be read."), request, response);
    }

    @ExceptionHandler(MaxUploadSizeExceededException.class)
    ModelAndView tooLarge(HttpServletRequest request, HttpServletResponse response) {
        return refused(Refused.because("The file is larger than 100 MiB. Split it."), request, response);
    }

    private static Problem.FieldError atPointer(FieldError error) {
        return new Problem.FieldError(
                "/" + error.getField().replace("]", "").replaceAll("[.\\[]", "/"), "cannot be read");
    }

    private static ModelAndView show(Problem problem, HttpServletRequest request, HttpServletResponse response) {
        var model = Map.of("problem", problem, "refusal", new Refusal(problem));
        if (!Htmx.sent(request)) {
            return new ModelAndView("failure", model, HttpStatusCode.valueOf(problem.status()));
        }
        if ("main".equals(request.getHeader("HX-Target"))) {
            return new ModelAndView("failure", model);
        }
        if (problem.status() == HttpServletResponse.SC_PRECONDITION_FAILED) {
            response.setHeader(Htmx.TRIGGER, "waybill:stale");
        }
        response.setHeader(Htmx.RETARGET, "#notices");
        response.setHeader(Htmx.RESWAP, "innerHTML");
        return new ModelAndView("parts :: refusal", model);
    }
}
